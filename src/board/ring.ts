// Pieces that move at the same moment. A swap, a quad turn and a shift are each a ring of cells that turns.
import { TilefallError } from "../core/errors.js";
import { NONE } from "../core/none.js";
import type { Cause } from "../core/events.js";
import { footprintOf, topLeftOf } from "./footprint.js";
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
    const topLeft = topLeftOf(grid, cell);
    const others = !tile?.size ? [] : cell === topLeft ? footprintOf(grid, cell, tile) : [topLeft];
    if (others.some((other) => (steps.get(other) ?? 0) !== step)) {
      throw new TilefallError(
        "bad-argument",
        `that would tear the big ${tile!.kind} apart. Move all its cells or none`,
      );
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
  const liftedTiles = grid.isLayered ? from.map((cell) => pieces[cell]) : NONE;
  if (grid.isLayered && liftedTiles.some((tile) => tile?.size)) keepWhole(grid, from, to);
  for (let index = 0; index < from.length; index++) {
    const cell = from[index]!;
    liftedKeys[index] = keys[cell]!;
    liftedIds[index] = ids[cell]!;
    keys[cell] = EMPTY;
    ids[cell] = 0;
    if (grid.isLayered) pieces[cell] = undefined;
    grid.touch(cell);
  }
  for (let index = 0; index < to.length; index++) {
    const cell = to[index]!;
    keys[cell] = liftedKeys[index]!;
    ids[cell] = liftedIds[index]!;
    if (grid.isLayered) pieces[cell] = liftedTiles[index];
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
