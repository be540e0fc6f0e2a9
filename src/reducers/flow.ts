// The lanes that pieces fall along, and where else a cell can be fed from.
import type { Grid } from "../board/grid.js";
import { lastOf } from "../core/built-ins.js";
import type { Fall, Tracker } from "./fall.js";

/** A stretch of cells that pieces fall along in single file, from the bottom up. */
export type Lane = readonly number[];

/**
 * For an empty cell that nothing above can fill: picks a cell of another lane to take a piece from, by a slide or a
 * portal. `canGive` says whether a cell has a piece that may leave.
 */
export type Donors = (cell: number, canGive: (other: number) => boolean) => number | undefined;

export interface Flow {
  /** Those of each column, or all under the first if `isTurned`. */
  readonly lanes: readonly (readonly Lane[])[];
  /** Whether any may run another way than down, so that what was touched tells nothing of where pieces can fall. */
  readonly isTurned?: boolean;
  /** The ways from one lane to another. One is tried only when those before it have nothing left to give. */
  readonly donors: readonly Donors[];

  /** From each portal's entrance to its exit. */
  readonly portals?: ReadonlyMap<number, number>;
  /** Asked before each step of a fall, counted from 1, until it gives what takes the rest. See `withLongFalls`. */
  readonly track?: (fall: Fall, step: number) => Tracker | undefined;
}

/** Ways of falling other than straight down. */
export interface GravityOptions {
  /** Pieces fall across holes instead of resting on them. */
  readonly throughHoles?: boolean;
  /** An empty cell that cannot be fed from above takes a piece from diagonally above. */
  readonly slide?: boolean;
}

/** The flow of a plain board. */
export function flowOf(grid: Grid, { throughHoles, slide }: GravityOptions): Flow {
  const { inColumn: down, inRow } = grid.geometry;
  const slopes = [-down - inRow, -down + inRow];
  const lanes = Array.from({ length: grid.width }, (_, col) => {
    const own: number[][] = [];
    for (let row = grid.height - 1; row >= 0; row--) {
      const cell = grid.index(col, row);
      if (!grid.isOpen(cell)) continue;
      if (own.length === 0 || (!throughHoles && !grid.isOpen(cell + down))) own.push([]);
      lastOf(own)!.push(cell);
    }
    return own;
  });
  const bySlide: Donors = (cell, canGive) => {
    for (const step of slopes) if (canGive(cell + step)) return cell + step;
    return undefined;
  };
  return { lanes, donors: slide ? [bySlide] : [] };
}
