import type { Grid } from "../../board/grid.js";
import type { Cell } from "../../core/types.js";

/** `cellsWithin` for hexes. An area is so many steps wide, and a band of rows takes both slants. */
export function hexesWithin(grid: Grid, center: Cell, across: number, along: number): number[] {
  const isWithin = (col: number, row: number): boolean => {
    // How many lines of each slant lie between the cell and the center.
    const falling = row - (col >> 1) - (center.row - (center.col >> 1));
    const distances = [Math.abs(falling), Math.abs(falling + col - center.col)];
    return (across === Infinity ? Math.min(...distances) : Math.max(...distances)) <= along;
  };
  const rows = Math.max(across, along);
  const cells: number[] = [];
  for (let row = Math.max(center.row - rows, 0); row <= Math.min(center.row + rows, grid.height - 1); row++) {
    for (let col = Math.max(center.col - across, 0); col <= Math.min(center.col + across, grid.width - 1); col++) {
      if (grid.isOpen(grid.index(col, row)) && isWithin(col, row)) cells.push(grid.index(col, row));
    }
  }
  return cells;
}
