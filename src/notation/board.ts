import { dataOf, keyIn, pack, slotOf, type BoardData } from "../core/board.js";
import { BLANK, DEAL, EMPTY, HOLE } from "../core/keys.js";
import type { Board } from "../core/types.js";
import { charOf, readRows } from "./rows.js";

/** A board of plain pieces, numbered in reading order. A tile yet to be dealt has no color. */
export function boardOfRows(rows: readonly (readonly number[])[]): Board {
  let nextId = 1;
  const cells = rows
    .flat()
    .map((key) => pack(key === DEAL ? BLANK : key, key === EMPTY || key === HOLE ? 0 : nextId++));
  const board: BoardData = { width: cells.length / rows.length, height: rows.length, nextId, cells, tiles: {} };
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
  const { width, cells, tiles } = dataOf(board);
  const char = (packed: number, index: number): string => charOf(tiles[slotOf(index, "piece")]?.color ?? keyIn(packed));
  return cells.map((packed, index) => (index > 0 && index % width === 0 ? "\n" : "") + char(packed, index)).join("");
}
