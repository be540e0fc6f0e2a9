// What swaps, shifts and rotations share: each turns a ring, and may have to make a match.
import type { Cause } from "../../core/events.js";
import { turnRing, type Ring } from "../../core/ring.js";
import { isMatched } from "../../reducers/shapes.js";
import { type Live } from "../live.js";
import type { Rejection } from "../moves.js";

/** Whether turning a ring would be allowed to stand. No match stands before a move, so only its own cells can hold one. */
export function stands({ grid, rules }: Live, ring: Ring | undefined): boolean {
  if (!ring || !rules.level.mustMatch) return ring !== undefined;
  const { cells, by } = ring;
  const { keys } = grid;
  const count = cells.length;
  const before = cells.map((cell) => keys[cell]!);
  for (let place = 0; place < count; place++) keys[cells[(place + by + count) % count]!] = before[place]!;
  let matched = false;
  for (let place = 0; place < count && !matched; place++) matched = isMatched(grid, rules.shapes, cells[place]!);
  for (let place = 0; place < count; place++) keys[cells[place]!] = before[place]!;
  return matched;
}

/** Shows a ring going there and back. */
export function bounce({ grid }: Live, ring: Ring, cause: Cause, turn = turnRing): Rejection {
  turn(grid, ring, cause);
  grid.log?.nextStep();
  turn(grid, { cells: ring.cells, by: -ring.by }, "revert");
  return "no-match";
}
