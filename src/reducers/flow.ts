// Which way is down: for each cell, where its piece falls to and where it can be fed from.
import type { Grid } from "../core/grid.js";
import { HOLE } from "../core/keys.js";

/** Cells that pieces fall along in single file: a stretch of a column, or several joined by portals. */
export interface Lane {
  /** From the bottom up. */
  readonly cells: Int32Array;
  readonly col: number;
  /** Whether refills enter at its top. */
  readonly open: boolean;
}

export interface Flow {
  readonly lanes: readonly Lane[];
  /** From each portal's entrance to its exit. */
  readonly portals: ReadonlyMap<number, number>;
  /** For a cell that its lane cannot feed, the cells of other lanes that may, in order of preference. */
  readonly donors: ReadonlyMap<number, readonly number[]>;
  /** Whether pieces can leave their column as they fall. */
  readonly winding: boolean;
}

/** Ways of falling other than straight down. */
export interface GravityOptions {
  /** Pieces fall across holes instead of resting on them. */
  readonly throughHoles?: boolean;
  /** An empty cell that cannot be fed from above takes a piece from diagonally above. */
  readonly slide?: boolean;
}

/** The next cell of the column in the direction of `step` that a piece can fall from or to. */
export function nextInColumn(grid: Grid, cell: number, step: number, throughHoles = false): number | undefined {
  do cell += step;
  while (throughHoles && grid.keys[cell] === HOLE);
  return grid.isOpen(cell) ? cell : undefined;
}

/** The portals must not form a loop. */
export function flowOf(grid: Grid, { throughHoles, slide }: GravityOptions, portals = new Map<number, number>()): Flow {
  const { stride } = grid;
  const entrances = new Map([...portals].map(([from, to]) => [to, from]));
  const straightAbove = (cell: number): number | undefined => nextInColumn(grid, cell, -stride, throughHoles);
  const feedsDown = (cell: number | undefined): cell is number =>
    cell !== undefined && grid.isOpen(cell) && !portals.has(cell);
  const lanes: Lane[] = [];
  const donors = new Map<number, number[]>();

  for (const cell of grid.cells().sort((a, b) => grid.col(a) - grid.col(b) || b - a)) {
    const sides = slide ? [cell - stride - 1, cell - stride + 1] : [];
    const feeders = [entrances.has(cell) ? straightAbove(cell) : undefined, ...sides].filter(feedsDown);
    if (feeders.length > 0) donors.set(cell, feeders);

    const below = nextInColumn(grid, cell, stride, throughHoles);
    if (portals.has(cell) || (below !== undefined && !entrances.has(below))) continue;
    const cells = [cell];
    for (let top = cell; ;) {
      const above = entrances.get(top) ?? straightAbove(top);
      if (above === undefined || (!entrances.has(top) && portals.has(above))) {
        lanes.push({ cells: Int32Array.from(cells), col: grid.col(cell), open: above === undefined });
        break;
      }
      cells.push((top = above));
    }
  }
  return { lanes, portals, donors, winding: portals.size > 0 || donors.size > 0 };
}
