import { BLANK, dataOf, EMPTY, HOLE, slotOf, type BoardData } from "../core/board.js";
import type { Board } from "../core/types.js";
import { charOf, DEAL, readRows } from "./rows.js";

/** A board of plain pieces, numbered in reading order. A tile yet to be dealt has no color. */
export function boardOfRows(rows: readonly (readonly number[])[]): Board {
  const keys = rows.flat().map((key) => (key === DEAL ? BLANK : key));
  let nextId = 1;
  const ids = keys.map((key) => (key === EMPTY || key === HOLE ? 0 : nextId++));
  const board: BoardData = { width: keys.length / rows.length, height: rows.length, nextId, keys, ids, tiles: {} };
  return board;
}

/**
 * Reads a board. Rows end at a line break or `/`. `A`-`Z` in either case, or `0`-`9`, are colors; `.` is empty, `#` a
 * hole and `*` a tile with no color. Throws `bad-board`, or `too-large` past 128×128.
 *
 * @example
 * ```ts
 * const board = parseBoard("AB./C#A");
 * ```
 */
export function parseBoard(text: string | readonly string[]): Board {
  return boardOfRows(readRows(text, "bad-board", "board"));
}

/** Writes the piece layer in the notation, with rows joined by line breaks. A special piece shows only its color. */
export function formatBoard(board: Board): string {
  const { width, keys, tiles } = dataOf(board);
  const char = (key: number, index: number): string => charOf(tiles[slotOf(index, "piece")]?.color ?? key);
  return keys.map((key, index) => (index > 0 && index % width === 0 ? "\n" : "") + char(key, index)).join("");
}
