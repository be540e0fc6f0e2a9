// Pieces that move at the same moment. A swap, a quad turn and a shift are each a ring of cells that turns.
import type { Cause } from "./events.js";
import type { Grid, Path } from "./grid.js";
import { EMPTY } from "./keys.js";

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
  const { keys, ids } = grid;
  const pieces = grid.layers.piece;
  const lifted = from.map((cell) => ({ key: keys[cell]!, id: ids[cell]!, tile: pieces[cell] }));
  for (const cell of from) {
    keys[cell] = EMPTY;
    ids[cell] = 0;
    if (grid.rich) pieces[cell] = undefined;
    grid.touch(cell);
  }
  for (let index = 0; index < to.length; index++) {
    const cell = to[index]!;
    const { key, id, tile } = lifted[index]!;
    keys[cell] = key;
    ids[cell] = id;
    if (grid.rich) pieces[cell] = tile;
    grid.touch(cell);
    if (grid.log && id !== 0 && cell !== from[index]) grid.logMove(from[index]!, cell, cause, pathOf?.(index));
  }
}

export function turnRing(grid: Grid, ring: Ring, cause: Cause): void {
  movePieces(grid, ring.cells, destinations(ring), cause);
}
