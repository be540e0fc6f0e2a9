import { turnRing } from "../board/ring.js";
import type { Board, Cell } from "../core/types.js";
import { openCell, reduce, wholeRing, type Reduction } from "./reduce.js";

/**
 * Exchanges the pieces of any two cells, near or far, even fixed or covered ones. Either cell may be empty. It does not
 * ask whether that makes a match: `findSwaps` lists the swaps that do.
 *
 * @example
 * ```ts
 * const { board, events } = swap(parseBoard("AB"), { col: 0, row: 0 }, { col: 1, row: 0 }); // BA
 * ```
 */
export function swap(board: Board, a: Cell, b: Cell): Reduction {
  return reduce(board, (grid) => {
    const cells = [openCell(grid, "a", a), openCell(grid, "b", b)];
    const ring = { cells, by: 1 };
    if (cells[0] !== cells[1]) turnRing(grid, wholeRing(grid, ring), "swap");
  });
}
