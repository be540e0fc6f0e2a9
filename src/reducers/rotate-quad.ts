import { quadCells } from "../board/geometry.js";
import type { Grid } from "../board/grid.js";
import { turnRing, type Ring } from "../board/ring.js";
import { badArgument } from "../core/errors.js";
import type { Board, Cell, Direction } from "../core/types.js";
import { needSquares, openCell, reduce, wholeRing, type Reduction } from "./reduce.js";

export function quadRing(grid: Grid, topLeft: number, direction: Direction): Ring {
  return { cells: quadCells(grid, topLeft), by: direction === "cw" ? 1 : -1 };
}

/**
 * Turns a 2×2 of pieces by a quarter.
 *
 * @example
 * ```ts
 * rotateQuad(parseBoard("AB/CD"), { col: 0, row: 0 }, "cw"); // CA/DB
 * ```
 */
export function rotateQuad(board: Board, topLeft: Cell, direction: Direction): Reduction {
  if (!["cw", "ccw"].includes(direction)) badArgument("direction", '"cw" or "ccw"', direction);
  return reduce(board, (grid) => {
    needSquares(grid, "rotateQuad");
    const ring = quadRing(grid, openCell(grid, "topLeft", topLeft), direction);
    for (const cell of ring.cells) openCell(grid, "a cell of the quad", grid.at(cell));
    turnRing(grid, wholeRing(grid, ring), "rotate");
  });
}
