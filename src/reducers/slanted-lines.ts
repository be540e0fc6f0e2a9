// Lines that are neither rows nor columns: the diagonals of squares, and the two slants of hexes.
import { stepBy, type Slant } from "../board/geometry.js";
import { isInRegion, type Grid, type Region } from "../board/grid.js";

/** The length of the run through a colored cell. */
export function slantedLength(grid: Grid, cell: number, { forward, back }: Slant): number {
  const { keys } = grid;
  let length = 1;
  for (let at = cell; keys[(at = stepBy(grid, at, forward))] === keys[cell];) length++;
  for (let at = cell; keys[(at = stepBy(grid, at, back))] === keys[cell];) length++;
  return length;
}

/** The runs of `least` or more along one slant that have a cell in the region. They and their cells are in reading order. */
export function slantedRuns(grid: Grid, region: Region, slant: Slant, least: number): number[][] {
  const { keys } = grid;
  const { forward, back } = slant;
  const runs: number[][] = [];
  for (let row = region.top; row <= region.bottom; row++) {
    for (let cell = grid.index(region.left, row), last = grid.index(region.right, row); cell <= last; cell++) {
      const color = keys[cell]!;
      const behind = stepBy(grid, cell, back);
      // A run is taken at its first cell in the region.
      if (keys[behind] === color ? isInRegion(grid, region, behind) : keys[stepBy(grid, cell, forward)] !== color)
        continue;
      if (color < 0 || slantedLength(grid, cell, slant) < least) continue;
      const run = [cell];
      for (const way of [forward, back])
        for (let at = cell; keys[(at = stepBy(grid, at, way))] === color;) run.push(at);
      runs.push(run.sort((a, b) => a - b));
    }
  }
  return runs.length > 1 ? runs.sort((a, b) => a[0]! - b[0]!) : runs;
}
