import { canPass } from "../board/geometry.js";
import type { Grid } from "../board/grid.js";
import { Key } from "../board/keys.js";
import type { Board } from "../core/types.js";
import { reduce, type Reduction } from "./reduce.js";

function isEmptyColumn(grid: Grid, col: number): boolean {
  for (let row = grid.height - 1; row >= 0; row--) if (grid.hasPiece(grid.index(col, row))) return false;
  return true;
}

/** Whether pieces can pass between a column and the one on its left: both have the same holes, nothing pinned and no wall. */
function joinsLeft(grid: Grid, col: number): boolean {
  for (let row = 0; row < grid.height; row++) {
    const cell = grid.index(col, row);
    if (grid.isOpen(cell) !== grid.isOpen(cell - 1)) return false;
    // What lies in masked cells stays there, and is in no one's way.
    if (grid.keys[cell]! < Key.Hole) continue;
    if (grid.isPinned(cell) || grid.isPinned(cell - 1) || !canPass(grid, cell, cell - 1)) return false;
  }
  return true;
}

/** Closes the empty columns of a grid. `isClear` promises that it has no holes, walls, covers or fixed pieces. */
export function closeColumns(grid: Grid, isClear?: boolean): void {
  const { touched, width, height } = grid;
  let gap = -1;
  for (let col = touched.left; col < width && (gap >= 0 || col <= touched.right); col++) {
    if (isEmptyColumn(grid, col)) {
      if (gap < 0) gap = col;
    } else if (gap >= 0) {
      let to = col;
      while (to > gap && (isClear || joinsLeft(grid, to))) to--;
      gap = to < col ? to + 1 : -1;
      for (let row = 0; row < height && to < col; row++) {
        const from = grid.index(col, row);
        if (!grid.hasPiece(from)) continue;
        grid.carry(from, from - col + to);
        grid.logMove(from, from - col + to, "compress");
      }
      grid.touch(grid.index(col, height - 1));
    }
  }
}

/**
 * Closes empty columns toward the left. A column moves only across columns with the same holes, never across a
 * wall, and one with a fixed or covered piece stays.
 *
 * @example
 * ```ts
 * compressColumns(parseBoard("A.B/C.D")); // AB./CD.
 * ```
 */
export function compressColumns(board: Board): Reduction {
  return reduce(board, closeColumns);
}
