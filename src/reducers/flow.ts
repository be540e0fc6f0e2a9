// Which way is down: the lanes that pieces fall along, and where else a cell can be fed from.
import type { Grid } from "../core/grid.js";
import { HOLE } from "../core/keys.js";

/** A stretch of a column that pieces fall along in single file, from the bottom up. */
export type Lane = readonly number[];

/** Picks the cell of another lane that feeds a cell which its own lane cannot. `canGive` tests for a piece to spare. */
export type Donors = (cell: number, canGive: (other: number) => boolean) => number | undefined;

export interface Flow {
  /** Those of each column. */
  readonly lanes: readonly (readonly Lane[])[];
  /** The ways from one lane to another. One is tried only when those before it have nothing left to give. */
  readonly donors: readonly Donors[];
  /** From each portal's entrance to its exit. */
  readonly portals?: ReadonlyMap<number, number>;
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

/** `isCut` says whether a lane ends between two cells, one above the other. */
export function flowOf(
  grid: Grid,
  { throughHoles, slide }: GravityOptions,
  isCut?: (above: number, below: number) => boolean,
): Flow {
  const { stride } = grid;
  const lanes = Array.from({ length: grid.width }, (_, col) => {
    const own: number[][] = [];
    for (let cell = grid.index(col, grid.height - 1); cell > stride; cell -= stride) {
      const below = nextInColumn(grid, cell, stride, throughHoles);
      if (!grid.isOpen(cell)) continue;
      if (below === undefined || isCut?.(cell, below)) own.push([]);
      own.at(-1)!.push(cell);
    }
    return own;
  });
  return { lanes, donors: slide ? [(cell, canGive) => [cell - stride - 1, cell - stride + 1].find(canGive)] : [] };
}
