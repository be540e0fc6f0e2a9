// Rows of text, to and from the keys of their cells.
import { MAX_SIDE } from "../core/board.js";
import { quote, TilefallError, type ErrorCode } from "../core/errors.js";
import { isList } from "../core/json.js";
import { BLANK, DEAL, EMPTY, HOLE } from "../core/keys.js";

const SIGNS = ".*# ?";
const MAX_TEXT = 1_000_000;

export function charOf(key: number): string {
  return key < 0 ? SIGNS.charAt(EMPTY - key) : String.fromCharCode(65 + key);
}

function keyOfChar(char: string): number | undefined {
  if (/[a-z]/i.test(char)) return char.toUpperCase().charCodeAt(0) - 65;
  if (/\d/.test(char)) return Number(char);
  return { ".": EMPTY, "*": BLANK, "#": HOLE, "?": DEAL }[char];
}

/** Splits text into rows of characters, without blank lines or what separates cells. `keep` is never a separator. */
export function splitRows(text: string | readonly string[], name: string, keep: readonly string[] = []): string[][] {
  const whole = typeof text === "string" ? text : text.join("\n");
  const tooLarge = (what: string): never => {
    throw new TilefallError(
      "too-large",
      `${name} is too large: ${what}, and the most is ${MAX_SIDE}×${MAX_SIDE} cells`,
    );
  };
  if (whole.length > MAX_TEXT) tooLarge(`it has ${whole.length} characters`);
  const rows = whole
    .split(keep.includes("/") ? /[\r\n]/ : /[\r\n/]/)
    .map((line) => Array.from(line).filter((char) => keep.includes(char) || !/[\s,;]/.test(char)))
    .filter((row) => row.length > 0);
  if (rows.length > MAX_SIDE) tooLarge(`it has ${rows.length} rows`);
  const wide = rows.findIndex((row) => row.length > MAX_SIDE);
  if (wide >= 0) tooLarge(`row ${wide} has ${rows[wide]?.length ?? 0} cells`);
  return rows;
}

/** Reads the notation, and throws `code` with every row that is wrong. `?` is allowed only where `deals` is set. */
export function readRows(text: unknown, code: ErrorCode, name: string, deals = false): number[][] {
  if (
    typeof text !== "string" &&
    !(isList(text) && text.length <= MAX_TEXT && text.every((row) => typeof row === "string"))
  ) {
    throw new TilefallError(code, `${name} must be a string or a list of strings, but is ${quote(text)}`);
  }
  const rows = splitRows(text, name);
  const width = rows[0]?.length;
  if (!width) throw new TilefallError(code, `${name} is empty. Write rows such as "ABC/BCA"`);

  const problems: string[] = [];
  const usesDigits = /\d/.test(/[a-z\d]/i.exec(rows.flat().join(""))?.[0] ?? "");
  const keys = rows.map((chars, row) => {
    const place = `${name} row ${row}`;
    const strange = chars.find((char) => keyOfChar(char) === undefined || (char === "?" && !deals));
    if (strange) {
      const signs = `. for an empty cell, # for a hole${deals ? ", ? for a tile to deal" : ""} or * for no color`;
      problems.push(`${place} has ${quote(strange)}. Use A-Z or 0-9 for a color, ${signs}`);
    } else if (chars.length !== width) problems.push(`${place} has ${chars.length} cells, but row 0 has ${width}`);
    else if ((usesDigits ? /[a-z]/i : /\d/).test(chars.join(""))) {
      problems.push(`${place} mixes letters and digits. Write every color the same way`);
    }
    return chars.map((char) => keyOfChar(char) ?? EMPTY);
  });
  if (problems.length > 0) throw new TilefallError(code, problems);
  return keys;
}
