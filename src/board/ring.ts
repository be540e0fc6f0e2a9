// Pieces that move at the same moment. A swap, a quad turn and a shift are each a ring of cells that turns.
import { TilefallError } from "../core/errors.js";
import type { Cause } from "../core/events.js";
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

/** Throws unless all the cells of each big tile go the same way. */
function keepWhole(grid: Grid, from: readonly number[], to: readonly number[]): void {
  const steps = new Map(from.map((cell, index) => [cell, to[index]! - cell]));
  for (const [cell, step] of steps) {
    const tile = grid.layers.piece[cell];
    const isTornAt = (side: number): boolean =>
      grid.layers.piece[cell + side]?.id === tile!.id && (steps.get(cell + side) ?? 0) !== step;
    if (tile?.size && grid.geometry.sides[cell & 1]!.some(isTornAt)) {
      throw new TilefallError("bad-argument", `that would tear the big ${tile.kind} apart. Move all its cells or none`);
    }
  }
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
  if (liftedTiles?.some((tile) => tile?.size)) keepWhole(grid, from, to);
  for (let index = 0; index < from.length; index++) {
    const cell = from[index]!;
    liftedKeys[index] = keys[cell]!;
    liftedIds[index] = ids[cell]!;
    keys[cell] = EMPTY;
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
