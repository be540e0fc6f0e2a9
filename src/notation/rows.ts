// Rows of text, to and from the keys of their cells.
import { MAX_SIDE } from "../core/board.js";
import { quote, TilefallError, type ErrorCode } from "../core/errors.js";
import { DEAL } from "../core/keys.js";

/** The characters of the keys from `DEAL` up. No row has a wall, so that one is a space. */
const CHARS = "? #*.ABCDEFGHIJKLMNOPQRSTUVWXYZ";

export const charOf = (key: number): string => CHARS.charAt(key - DEAL);

/** What a level's board may have beside colors. */
export const LEVEL_SIGNS = ".#*?";

/** Splits text into rows, without blank lines or what separates cells. */
export function splitRows(text: string | readonly string[], name: string): string[] {
  const whole = [text].flat().join("/");
  const rows =
    whole.length > 1e6
      ? [whole]
      : whole
          .replace(/[\r\n]/g, "/")
          .replace(/[\s,;]/g, "")
          .split("/")
          .filter(Boolean);
  if (rows.length > MAX_SIDE || rows.some((row) => row.length > MAX_SIDE)) {
    throw new TilefallError("too-large", `${name} is too large: the most is ${MAX_SIDE}×${MAX_SIDE} cells`);
  }
  return rows;
}

/** Reads the notation, and throws `code` with every row that is wrong. `signs` are what is allowed beside colors. */
export function readRows(text: string | readonly string[], code: ErrorCode, name: string, signs = ".#*"): number[][] {
  const rows = [text].flat().every((row) => typeof row === "string") ? splitRows(text, name) : [];
  const width = rows[0]?.length;
  const problems = width ? [] : [`${name} is empty or not text. Write rows such as "ABC/BCA"`];
  const hasLetters = /^\D*[a-z]/i.test(rows.join());
  const keys = rows.map((chars, row) => {
    const place = `${name} row ${row}`;
    const strange = new RegExp(`[^A-Za-z0-9${signs}]`, "u").exec(chars)?.[0];
    if (strange) problems.push(`${place} has ${quote(strange)}. Use A-Z, 0-9 or one of ${signs}`);
    else if (chars.length !== width) problems.push(`${place} has ${chars.length} cells, but row 0 has ${width ?? 0}`);
    else if ((hasLetters ? /\d/ : /[a-z]/i).test(chars)) problems.push(`${place} mixes letters and digits`);
    return Array.from(chars.toUpperCase(), (char) => (/\d/.test(char) ? Number(char) : CHARS.indexOf(char) + DEAL));
  });
  if (problems.length > 0) throw new TilefallError(code, problems);
  return keys;
}
