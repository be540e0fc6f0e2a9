import { cellsInRectangle } from "../../board/geometry.js";
import type { Grid } from "../../board/grid.js";
import type { Cell } from "../../core/types.js";

/** `cellsWithin` for hexes. An area is so many steps wide, and a band of rows takes both slants. */
export function hexesWithin(grid: Grid, center: Cell, across: number, along: number): number[] {
  return cellsInRectangle(grid, center, across, Math.max(across, along)).filter((cell) => {
    const col = grid.col(cell);
    // How many lines of each slant lie between the cell and the center.
    const falling = grid.row(cell) - (col >> 1) - (center.row - (center.col >> 1));
    const distances = [Math.abs(falling), Math.abs(falling + col - center.col)];
    return (across === Infinity ? Math.min(...distances) : Math.max(...distances)) <= along;
  });
}
