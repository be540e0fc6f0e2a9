// Where a path can go and whether it matches, tried on the grid's keys alone.
import type { Work } from "../../kernel/contracts/work.js";
import type { Live } from "../../kernel/live/live.js";
import { wouldClear } from "../../kernel/moves/would-clear.js";
import { isMatched } from "../../reducers/shapes.js";
import { carryPiece, stepsOn } from "./trail.js";

/** The end of a path that a search has got to. Many share their beginnings. */
export interface Step {
  readonly cell: number;
  readonly before: Step | undefined;
}

export function pathOf(end: Step, length: number): number[] {
  const path = new Array<number>(length);
  for (let step: Step | undefined = end; step; step = step.before) path[--length] = step.cell;
  return path;
}

export const stepsOf = ({ rules }: Live): ReturnType<typeof stepsOn> => stepsOn(rules.layout, false);

/** Whether the piece in a cell can be carried anywhere. */
export function canLift(live: Live, cell: number): boolean {
  const { grid } = live;
  return grid.canMove(cell) && live.own(stepsOf)[cell]!.some((next) => grid.canMove(next));
}

export function carryKeys(keys: Int8Array, path: readonly number[]): void {
  const carried = keys[path[0]!]!;
  for (let place = 1; place < path.length; place++) keys[path[place - 1]!] = keys[path[place]!]!;
  keys[path[path.length - 1]!] = carried;
}

export function carryKeysBack(keys: Int8Array, path: readonly number[]): void {
  const carried = keys[path[path.length - 1]!]!;
  for (let place = path.length - 1; place > 0; place--) keys[path[place]!] = keys[path[place - 1]!]!;
  keys[path[0]!] = carried;
}

export function makePath({ grid }: Live, path: readonly number[]): Work {
  carryPiece(grid, path);
  return { landed: [...path].reverse() };
}

export function wouldMatch(live: Live, path: readonly number[]): boolean {
  const { grid, rules } = live;
  // A wild tile has no key of its own.
  if (grid.hasWilds) return wouldClear(live, (copy) => makePath(copy, path));
  carryKeys(grid.keys, path);
  const isMatch = path.some((cell) => isMatched(grid, rules.shapes, cell));
  carryKeysBack(grid.keys, path);
  return isMatch;
}
