// A text of rows as it was typed or pasted. Its blank rows are passed over, so a problem that they may cause names them.
import { isList } from "../core/json.js";
import type { Problem } from "../core/problems.js";

export type RowText = string | readonly string[];

const MOST_NAMED = 5;

/** A line without what separates its cells. Of a blank line nothing is left. */
export const withoutSeparators = (line: string): string => line.replace(/[\s,;]/g, "");

/**
 * The lines of a text, blank ones too. A string may open with a line break and close with one and some indentation.
 * Those lines are no rows, unless they are needed to make `height`.
 */
export function linesOf(text: RowText, height = 0): string[] {
  const lines = [text]
    .flat()
    .join("/")
    .split(/\/?(?:\r\n?|\n)|\//);
  if (isList(text)) return lines;
  if (lines.length > height && !lines[lines.length - 1]!.trim()) lines.pop();
  if (lines.length > height && !lines[0]) lines.shift();
  return lines;
}

/** A line as a sheet has it, with `x` for each cell that is filled and `_` for each that is blank. */
export function outlineOf(line: string): string {
  // Beside commas or semicolons, a tab is only padding.
  const cells = line.split(/[,;]/.test(line) ? /[,;]/ : "\t");
  return cells.map((cell) => (cell.trim() ? "x" : "_")).join("");
}

/** What to add to a message about a row that is too short. */
export const blankCellsNote = (line: string): string =>
  outlineOf(line).includes("_") ? ". Write . in each blank cell" : "";

/** Adds the blank ones among `lines` to a problem, if there are any. `subject` and `filler` go into the message. */
export function namingBlankRows(problem: Problem, lines: readonly string[], subject = "rows", filler = "."): Problem {
  const blanks = lines.flatMap((line, row) => (withoutSeparators(line) ? [] : `row ${row}`));
  const named = blanks.slice(0, MOST_NAMED).join(", ") + (blanks[MOST_NAMED] ? ", …" : "");
  const note = `. Blank ${subject} do not count (${named}). Write ${filler} in each blank cell`;
  return named ? { ...problem, message: problem.message + note } : problem;
}
