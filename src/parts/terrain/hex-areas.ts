import { cellsInRectangle } from "../../board/geometry.js";
import type { Grid } from "../../board/grid.js";
import type { Cell } from "../../core/types.js";

/** `cellsWithin` for hexes. An area is so many steps wide, and a band of the rows or columns that zigzag takes both slants. */
export function hexesWithin(grid: Grid, center: Cell, across: number, along: number): number[] {
  // The reckoning is that of `hex`, so `hexRows` is transposed for it.
  const isTransposed = grid.geometry.zigzag !== grid.geometry.inRow;
  const asHex = ({ col, row }: Cell): Cell => (isTransposed ? { col: row, row: col } : { col, row });
  const [middle, reach] = [asHex(center), asHex({ col: across, row: along })];
  const box = asHex({ col: reach.col, row: Math.max(across, along) });
  return cellsInRectangle(grid, center, box.col, box.row).filter((cell) => {
    const { col, row } = asHex(grid.at(cell));
    // How many lines of each slant lie between the cell and the center.
    const falling = row - (col >> 1) - (middle.row - (middle.col >> 1));
    const distances = [Math.abs(falling), Math.abs(falling + col - middle.col)];
    return (reach.col === Infinity ? Math.min(...distances) : Math.max(...distances)) <= reach.row;
  });
}
