// Tries out a move that turns a ring, and that may have to make a match.
import type { Grid } from "../../board/grid.js";
import { destinations, turnRing, type Ring } from "../../board/ring.js";
import type { Cause } from "../../core/events.js";
import type { Tile } from "../../core/types.js";
import type { LiveBoard } from "../../kernel/live/live-board.js";
import { isMatched } from "../../reducers/shapes.js";

function putTiles({ layers }: Grid, cells: readonly number[], tiles: readonly (Tile | undefined)[]): void {
  cells.forEach((cell, place) => (layers.piece[cell] = tiles[place]));
}

/** Turns a ring's tiles without their keys, and returns them as they were. */
function turnTiles(grid: Grid, cells: readonly number[], by: number): (Tile | undefined)[] {
  const tiles = cells.map((cell) => grid.layers.piece[cell]);
  putTiles(grid, destinations({ cells, by }), tiles);
  return tiles;
}

/** Whether turning a ring would be allowed to stand. Only its own cells can hold a new match. */
export function wouldStand({ grid, rules }: LiveBoard, cells: readonly number[], by: number): boolean {
  if (!rules.mustMatch) return true;
  const { keys, liftedKeys: lifted } = grid;
  const count = cells.length;
  for (let place = 0; place < count; place++) lifted[place] = keys[cells[place]!]!;
  for (let place = 0, to = by < 0 ? by + count : by; place < count; place++) {
    keys[cells[to]!] = lifted[place]!;
    if (++to === count) to = 0;
  }
  // A wild tile has no key of its own, so there the tiles have to go along.
  const tiles = grid.hasWilds ? turnTiles(grid, cells, by) : undefined;
  let matched = false;
  for (let place = 0; place < count && !matched; place++) matched = isMatched(grid, rules.shapes, cells[place]!);
  for (let place = 0; place < count; place++) keys[cells[place]!] = lifted[place]!;
  if (tiles) putTiles(grid, cells, tiles);
  return matched;
}

/** Shows a ring going there and back. */
export function bounce({ grid }: LiveBoard, ring: Ring, cause: Cause, turn = turnRing): void {
  turn(grid, ring, cause);
  grid.log?.nextStep();
  turn(grid, { cells: ring.cells, by: -ring.by }, "revert");
}
