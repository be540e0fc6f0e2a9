// Rows of text, to and from the keys of their cells.
import { quote, TilefallError, type ErrorCode } from "../core/errors.js";
import { placeOf } from "../core/json.js";
import { wrongValue, type FieldPath, type Problem } from "../core/problems.js";
import { MAX_SIDE } from "./board.js";
import { DEAL } from "./keys.js";

/** The characters of the keys from `DEAL` up. No row has the border, so that one is a space. */
const CHARS = "? #*.ABCDEFGHIJKLMNOPQRSTUVWXYZ";

export const charOf = (key: number): string => CHARS.charAt(key - DEAL);
export const keyOfChar = (char: string): number => CHARS.indexOf(char) + DEAL;

/** What a level's board may have beside colors. */
export const LEVEL_SIGNS = ".#*?";

const rowProblem = (path: FieldPath, row: number, what: string): Problem =>
  wrongValue([...path, row], `${placeOf(path)} row ${row} ${what}`);

/** A line as a sheet has it, with `x` for each cell that is filled and `_` for each that is blank. */
function outlineOf(line: string): string {
  // Beside commas or semicolons, a tab is only padding.
  const cells = line.split(/[,;]/.test(line) ? /[,;]/ : "\t");
  return cells.map((cell) => (cell.trim() ? "x" : "_")).join("");
}

/** What would make a line from a sheet another row once its separators are dropped. `first` is the top row's outline. */
function ambiguityOf(line: string, first: string): string | undefined {
  const outline = outlineOf(line);
  const isShifted = outline.length === first.length && outline.indexOf("x") !== first.indexOf("x");
  if (isShifted || /x_+x/.test(outline)) return "has a blank cell. Write . in it";
  const words = line.match(/[^\s,;]+/g)!;
  const number = words.length > 1 && words.find((word) => /^\d[\d.]*\d$/.test(word));
  return number ? `has ${quote(number)}, but a cell is one character. Write a letter for it` : undefined;
}

/** Splits text into rows, without blank lines or what separates cells. Throws `code` where that would be a guess. */
export function splitRows(text: string | readonly string[], code: ErrorCode, path: FieldPath): string[] {
  const whole = [text].flat().join("/");
  const lines = whole.length > 1e6 ? undefined : whole.split(/[\r\n/]/).filter((line) => /[^\s,;]/.test(line));
  const rows = lines?.map((line) => line.replace(/[\s,;]/g, ""));
  if (!rows || rows.length > MAX_SIDE || rows.some((row) => Array.from(row).length > MAX_SIDE)) {
    const message = `${placeOf(path)} is too large: the most is ${MAX_SIDE}×${MAX_SIDE} cells`;
    throw new TilefallError("too-large", [{ path, code: "too-large", message }]);
  }
  const first = outlineOf(lines![0] ?? "");
  const problems = lines!.flatMap((line, row) => {
    const what = ambiguityOf(line, first);
    return what ? rowProblem(path, row, what) : [];
  });
  if (problems.length > 0) throw new TilefallError(code, problems);
  return rows;
}

/** Reads the notation, and throws `code` with every row that is wrong. `signs` are what is allowed beside colors. */
export function readRows(
  text: string | readonly string[],
  code: ErrorCode,
  path: FieldPath,
  signs = ".#*",
): number[][] {
  const name = placeOf(path);
  const rows = [text].flat().every((row) => typeof row === "string") ? splitRows(text, code, path) : [];
  const width = rows[0]?.length;
  const problems = width ? [] : [wrongValue(path, `${name} is empty or not text. Write rows such as "ABC/BCA"`)];
  const hasLetters = /^\D*[a-z]/i.test(rows.join());
  const keys = rows.map((chars, row) => {
    const refuse = (what: string): number => problems.push(rowProblem(path, row, what));
    const strange = new RegExp(`[^A-Za-z0-9${signs}]`, "u").exec(chars)?.[0];
    if (strange) refuse(`has ${quote(strange)}. Use A-Z, 0-9 or one of ${signs}`);
    else if (chars.length !== width) refuse(`has ${chars.length} cells, but row 0 has ${width ?? 0}`);
    else if ((hasLetters ? /\d/ : /[a-z]/i).test(chars)) refuse(`mixes letters and digits`);
    return Array.from(chars.toUpperCase(), (char) => (/\d/.test(char) ? Number(char) : keyOfChar(char)));
  });
  if (problems.length > 0) throw new TilefallError(code, problems);
  return keys;
}
