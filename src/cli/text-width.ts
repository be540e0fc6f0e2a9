import stringWidth from "string-width";
import { shorten } from "./output.js";

/** How many columns of a terminal a text takes. */
export function widthOf(text: string): number {
  // The Thai and Lao vowel AM has a column of its own, but string-width counts it with the letter before it.
  return stringWidth(text.replace(/[\u0e33\u0eb3]/g, (am) => am.normalize("NFKC")));
}

/** A text in at most `columns` columns. It is cut between whole characters, and then ends in "…". */
export function cutToWidth(text: string, columns: number): string {
  if (widthOf(text) <= columns) return text;
  let kept = "";
  let room = columns - 1;
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    room -= widthOf(segment);
    if (room < 0) break;
    kept += segment;
  }
  return columns > 0 ? `${kept}…` : "";
}

/** Rows of cells as lines, with the first column set left and the others right. */
export function aligned(cells: readonly string[][]): string[] {
  const rows = cells.map((row) => row.map((cell) => shorten(cell, 40)));
  const widths = rows[0]?.map((_, column) => Math.max(...rows.map((row) => widthOf(row[column] ?? "")))) ?? [];
  const padded = (cell: string, column: number): string => {
    const room = " ".repeat((widths[column] ?? 0) - widthOf(cell));
    return column === 0 ? cell + room : room + cell;
  };
  return rows.map((row) => row.map(padded).join("  "));
}
