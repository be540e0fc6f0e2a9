// Lines that are neither rows nor columns: the diagonals of squares, and the two slants of hexes.
import type { Slant, Way } from "../board/geometry.js";
import type { Grid, Region } from "../board/grid.js";

/** The last cell that has this one's key, going one way from it. */
function endOf(keys: Int8Array, cell: number, way: Way): number {
  while (keys[cell + way[cell & 1]!] === keys[cell]) cell += way[cell & 1]!;
  return cell;
}

/** The length of the run through a colored cell. Each step along a slant is one column. */
export function slantedLength(grid: Grid, cell: number, { forward, back }: Slant): number {
  return grid.col(endOf(grid.keys, cell, forward)) - grid.col(endOf(grid.keys, cell, back)) + 1;
}

/** The runs of `least` or more along one slant that have a cell in the region. They and their cells are in reading order. */
export function slantedRuns(grid: Grid, { left, right, top, bottom }: Region, slant: Slant, least: number): number[][] {
  const { keys } = grid;
  const { forward, back } = slant;
  const runs: number[][] = [];
  for (let col = left; col <= right; col++) {
    const ahead = forward[col & 1]!;
    const behind = back[col & 1]!;
    const first = grid.index(col, top);
    const last = grid.index(col, bottom);
    for (let cell = first; cell <= last; cell += grid.geometry.inColumn) {
      const color = keys[cell]!;
      // A run is taken at its leftmost cell in the region.
      const isInner = col > left && cell + behind >= first - 1 && cell + behind < last;
      if (keys[cell + behind] === color ? isInner : keys[cell + ahead] !== color) continue;
      const length = color < 0 ? 0 : slantedLength(grid, cell, slant);
      if (length < least) continue;
      const run = [endOf(keys, cell, back)];
      for (const member of run) if (run.length < length) run.push(member + forward[member & 1]!);
      runs.push(run.sort((a, b) => a - b));
    }
  }
  return runs.length > 1 ? runs.sort((a, b) => a[0]! - b[0]!) : runs;
}
