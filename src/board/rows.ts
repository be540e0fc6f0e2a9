// Rows of text, to and from the keys of their cells.
import { quote, TilefallError, type ErrorCode } from "../core/errors.js";
import { formatPath } from "../core/json.js";
import { wrongValue, type FieldPath, type Problem } from "../core/problems.js";
import { MAX_SIDE } from "./board.js";
import { Key } from "./keys.js";
import { blankCellsNote, withoutSeparators, linesOf, namingBlankRows, outlineOf, type RowText } from "./text-lines.js";

/** The characters of the keys from `Key.Deal` up. No row has the border, so that one is a space. */
const CHARS = "? #*.ABCDEFGHIJKLMNOPQRSTUVWXYZ";

export const charOf = (key: number): string => CHARS.charAt(key - Key.Deal);
export const keyOfChar = (char: string): number => CHARS.indexOf(char) + Key.Deal;

/** What a level's board may have beside colors. */
export const LEVEL_SIGNS = ".#*?";

/** Throws if there are problems. Blank rows are named too, or they would be lost unseen once the rest is mended. */
export function refuseRows(
  code: ErrorCode,
  [first, ...others]: readonly Problem[],
  lines: readonly string[],
  subject?: string,
): void {
  if (first) throw new TilefallError(code, [namingBlankRows(first, lines, subject), ...others]);
}

/** Throws with each line that is not blank and has a flaw. Its number counts blank rows too, as whoever wrote it would. */
function refuseLines(
  code: ErrorCode,
  path: FieldPath,
  lines: readonly string[],
  flawOf: (line: string) => string | undefined,
): void {
  const problems = lines.flatMap((line, row) => {
    const flaw = withoutSeparators(line) && flawOf(line);
    return flaw ? wrongValue([...path, row], `${formatPath(path)} row ${row} ${flaw}`) : [];
  });
  refuseRows(code, problems, lines);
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
export function splitRows(text: RowText, code: ErrorCode, path: FieldPath): string[] {
  const isHuge = [text].flat().join("/").length > 1e6;
  const lines = isHuge ? [] : linesOf(text);
  const rows = lines.map(withoutSeparators).filter(Boolean);
  if (isHuge || rows.length > MAX_SIDE || rows.some((row) => Array.from(row).length > MAX_SIDE)) {
    const message = `${formatPath(path)} is too large: the most is ${MAX_SIDE}×${MAX_SIDE} cells`;
    throw new TilefallError("too-large", [{ path, code: "too-large", message }]);
  }
  const first = outlineOf(lines.find(withoutSeparators) ?? "");
  refuseLines(code, path, lines, (line) => ambiguityOf(line, first));
  return rows;
}

/** Reads the notation, and throws `code` with every row that is wrong. `signs` are what is allowed beside colors. */
export function readRows(text: RowText, code: ErrorCode, path: FieldPath, signs = ".#*"): number[][] {
  const rows = [text].flat().every((row) => typeof row === "string") ? splitRows(text, code, path) : [];
  const widths = rows.map((row) => row.length);
  // Measured against most rows, a slip in the first is not blamed on all the others.
  const width = widths.find((own) => widths.filter((other) => other === own).length > rows.length / 2) ?? widths[0];
  if (!width)
    throw new TilefallError(code, [
      wrongValue(path, `${formatPath(path)} is empty, blank or not text. Write rows such as "AB/BA"`),
    ]);
  const lines = linesOf(text);
  const model = lines.findIndex((line) => withoutSeparators(line).length === width);
  const hasLetters = /^\D*[a-z]/i.test(rows.join());
  refuseLines(code, path, lines, (line) => {
    const chars = withoutSeparators(line);
    const strange = new RegExp(`[^A-Za-z0-9${signs}]`, "u").exec(chars)?.[0];
    if (strange) return `has ${quote(strange)}. Use A-Z, 0-9 or one of ${signs}`;
    if (chars.length !== width) {
      const shorter = chars.length < width ? line : lines[model]!;
      return `has ${chars.length} cells, but row ${model} has ${width}${blankCellsNote(shorter)}`;
    }
    return (hasLetters ? /\d/ : /[a-z]/i).test(chars) ? "mixes letters and digits" : undefined;
  });
  return rows.map((chars) =>
    Array.from(chars.toUpperCase(), (char) => (/\d/.test(char) ? Number(char) : keyOfChar(char))),
  );
}
