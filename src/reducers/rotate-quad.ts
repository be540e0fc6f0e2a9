import { badArgument } from "../core/errors.js";
import type { Grid } from "../core/grid.js";
import { turnRing, type Ring } from "../core/ring.js";
import type { Board, Cell, Direction } from "../core/types.js";
import { openCell, reduce, type Reduction } from "./reduce.js";

/** The cells of a 2×2, clockwise from its top left. */
export function quadCells({ stride }: Grid, topLeft: number): number[] {
  return [topLeft, topLeft + 1, topLeft + stride + 1, topLeft + stride];
}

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
    const ring = quadRing(grid, openCell(grid, "topLeft", topLeft), direction);
    for (const cell of ring.cells) openCell(grid, "a cell of the quad", grid.at(cell));
    turnRing(grid, ring, "rotate");
  });
}
