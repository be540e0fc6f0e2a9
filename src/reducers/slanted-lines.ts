// Lines that are neither rows nor columns: the diagonals of squares, and the two slants of hexes.
import { stepBy, type Slant } from "../board/geometry.js";
import { isInRegion, type Grid, type Region } from "../board/grid.js";
import { stackedCells } from "./flood-select.js";

/** Lists the slanted run through a colored cell in `grid.stack`, and returns its length. */
export function listRun(grid: Grid, cell: number, slant: Slant): number {
  const { keys, stack } = grid;
  const color = keys[cell];
  let length = 1;
  stack[0] = cell;
  for (let at = cell; keys[(at = stepBy(grid, at, slant[0]))] === color;) stack[length++] = at;
  for (let at = cell; keys[(at = stepBy(grid, at, slant[1]))] === color;) stack[length++] = at;
  return length;
}

/** The runs of `least` or more along one slant that have a cell in the region. They and their cells are in reading order. */
export function slantedRuns(grid: Grid, region: Region, slant: Slant, least: number): number[][] {
  const { keys } = grid;
  const [forward, back] = slant;
  const runs: number[][] = [];
  for (let row = region.top; row <= region.bottom; row++) {
    for (let cell = grid.index(region.left, row), last = grid.index(region.right, row); cell <= last; cell++) {
      const color = keys[cell]!;
      if (color < 0) continue;
      const behind = stepBy(grid, cell, back);
      // A run is taken at its first cell in the region.
      if (keys[behind] === color ? isInRegion(grid, region, behind) : keys[stepBy(grid, cell, forward)] !== color)
        continue;
      const length = listRun(grid, cell, slant);
      if (length >= least) runs.push(stackedCells(grid, length));
    }
  }
  return runs.length > 1 ? runs.sort((a, b) => a[0]! - b[0]!) : runs;
}
