import type { Grid, Path } from "../board/grid.js";
import { isOnBoard } from "../board/mask.js";
import { destinations, movePieces, type Ring } from "../board/ring.js";
import { checkInteger } from "../core/errors.js";
import type { Cause } from "../core/events.js";
import type { Board, Cell } from "../core/types.js";
import { needSquares, reduce, wholeRing, type Reduction } from "./reduce.js";

type Axis = "row" | "column";

/** A row or column without its holes, as a ring. Whole laps are left out of `by`, which keeps its sign. */
export function lineRing(grid: Grid, axis: Axis, index: number, by: number): Ring {
  const cells: number[] = [];
  for (let place = 0; place < (axis === "row" ? grid.width : grid.height); place++) {
    const cell = axis === "row" ? grid.index(place, index) : grid.index(index, place);
    if (grid.isOpen(cell)) cells.push(cell);
  }
  return { cells, by: (by % cells.length) | 0 };
}

/** Turns a line's ring. A piece that wraps leaves by one edge of the board and enters by the other. */
export function shiftLine(grid: Grid, axis: Axis, ring: Ring, cause: Cause): void {
  const { cells, by } = ring;
  const to = destinations(ring);
  const wrap = (place: number): Path | undefined => {
    if (place + by >= 0 && place + by < cells.length) return undefined;
    const from = grid.at(cells[place]!);
    const outside = (step: number): Cell => {
      const at = { ...from };
      while (isOnBoard(grid, at)) at[axis === "row" ? "col" : "row"] += step;
      return at;
    };
    return [
      [from, outside(Math.sign(by))],
      [outside(-Math.sign(by)), grid.at(to[place]!)],
    ];
  };
  movePieces(grid, cells, to, cause, wrap);
}

/** `count` is how many such lines the board has. */
function shift(grid: Grid, axis: Axis, index: number, count: number, by: number): void {
  const ring = lineRing(grid, axis, checkInteger(axis, index, 0, count - 1), checkInteger("by", by));
  shiftLine(grid, axis, wholeRing(grid, ring), "shift");
}

/**
 * Shifts a row to the right, or to the left for a negative `by`, and wraps it around. Holes stay and are jumped.
 *
 * @example
 * ```ts
 * shiftRowWrap(parseBoard("ABCD"), 0, 1); // DABC
 * ```
 */
export function shiftRowWrap(board: Board, row: number, by: number): Reduction {
  return reduce(board, (grid) => {
    if (grid.geometry.zigzag === grid.geometry.inRow) needSquares(grid, "shiftRowWrap");
    shift(grid, "row", row, grid.height, by);
  });
}

/** Shifts a column down, or up for a negative `by`, and wraps it around. Holes stay and are jumped. */
export function shiftColumnWrap(board: Board, col: number, by: number): Reduction {
  return reduce(board, (grid) => {
    if (grid.geometry.zigzag === grid.geometry.inColumn) needSquares(grid, "shiftColumnWrap");
    shift(grid, "column", col, grid.width, by);
  });
}
