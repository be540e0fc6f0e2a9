// Pieces that move at the same moment. A swap, a quad turn and a shift are each a ring of cells that turns.
import type { Cause } from "../core/events.js";
import type { Grid, Path } from "./grid.js";
import { Key } from "./keys.js";

export interface Ring {
  readonly cells: readonly number[];
  /** How many places along `cells` each piece goes: less than a lap, and negative for backward. */
  readonly by: number;
}

/** Where the piece at each of the ring's cells ends up. */
export function destinations({ cells, by }: Ring): number[] {
  return cells.map((_, place) => cells[(place + by + cells.length) % cells.length]!);
}

/** Moves the piece at each `from` to its `to`, all at once. An empty `from` leaves its `to` empty. */
export function movePieces(
  grid: Grid,
  from: readonly number[],
  to: readonly number[],
  cause: Cause,
  pathOf?: (index: number) => Path | undefined,
): void {
  const { keys, ids, liftedKeys, stack: liftedIds } = grid;
  const pieces = grid.layers.piece;
  const liftedTiles = grid.isLayered ? from.map((cell) => pieces[cell]) : undefined;
  for (let index = 0; index < from.length; index++) {
    const cell = from[index]!;
    liftedKeys[index] = keys[cell]!;
    liftedIds[index] = ids[cell]!;
    keys[cell] = Key.Empty;
    ids[cell] = 0;
    if (liftedTiles) pieces[cell] = undefined;
    grid.touch(cell);
  }
  for (let index = 0; index < to.length; index++) {
    const cell = to[index]!;
    keys[cell] = liftedKeys[index]!;
    ids[cell] = liftedIds[index]!;
    if (liftedTiles) pieces[cell] = liftedTiles[index];
    grid.touch(cell);
  }
  for (let index = 0; grid.log && index < to.length; index++) {
    if (liftedIds[index] !== 0 && to[index] !== from[index])
      grid.logMove(from[index]!, to[index]!, cause, pathOf?.(index));
  }
}

export function turnRing(grid: Grid, ring: Ring, cause: Cause): void {
  movePieces(grid, ring.cells, destinations(ring), cause);
}
