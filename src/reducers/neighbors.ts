import { neighborsOf } from "../board/geometry.js";
import { toGrid } from "../board/transfer.js";
import type { Board, Cell } from "../core/types.js";
import { cellOn } from "./reduce.js";

/**
 * The cells that share an edge with this one, in reading order and without holes: up to four squares, or six hexes.
 * Walls make no difference.
 *
 * @example
 * ```ts
 * neighbors(parseBoard("AB/C#"), { col: 0, row: 1 }); // [{ col: 0, row: 0 }]
 * ```
 */
export function neighbors(board: Board, cell: Cell): Cell[] {
  const grid = toGrid(board);
  return neighborsOf(grid, cellOn(grid, "cell", cell)).map((other) => grid.at(other));
}
