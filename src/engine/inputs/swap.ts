import { contains } from "../../core/board.js";
import { NOWHERE, WALL } from "../../core/keys.js";
import { turnRing } from "../../core/ring.js";
import type { Cell } from "../../core/types.js";
import { isMatched } from "../../reducers/shapes.js";
import { type Live } from "../live.js";
import type { Move } from "../moves.js";
import { leaderOf, light } from "../specials.js";
import type { Input } from "./input.js";
import { bounce } from "./turning.js";

export function areNeighbors(a: Cell, b: Cell): boolean {
  return Math.abs(a.col - b.col) + Math.abs(a.row - b.row) === 1;
}

export function swapPieces(live: Live, from: number, to: number): void {
  turnRing(live.grid, { cells: [from, to], by: 1 }, "swap");
  live.landed = [to, from];
  const leader = live.grid.rich ? leaderOf(live, to, from) : NOWHERE;
  if (leader !== NOWHERE) light(live, leader, leader === to ? from : to, to);
}

/** Whether a swap of two movable neighbors would stand. */
function swapStands(live: Live, a: number, b: number): boolean {
  const { grid, rules } = live;
  if (!rules.level.mustMatch || (grid.rich && leaderOf(live, a, b) !== NOWHERE)) return true;
  const { keys } = grid;
  const keyA = keys[a]!;
  const keyB = keys[b]!;
  keys[a] = keyB;
  keys[b] = keyA;
  const matched = isMatched(grid, rules.shapes, a) || isMatched(grid, rules.shapes, b);
  keys[a] = keyA;
  keys[b] = keyB;
  return matched;
}

/**
 * A sieve that spares most swaps the full test: 0 if a piece that arrives at `cell`, going by `ahead`, may match. It
 * can only beside its own color and, where `far` is 2 because only lines of three or more count, in line with two of
 * it. Arithmetic, since a branch on a color is a guess that the processor gets wrong.
 */
function sieve(keys: Int8Array, cell: number, ahead: number, side: number, far: number): number {
  const color = keys[cell - ahead]!;
  const left = keys[cell - side]! ^ color;
  const right = keys[cell + side]! ^ color;
  const onward = (keys[cell + ahead]! ^ color) | (keys[cell + far * ahead]! ^ color);
  const sideways = Math.imul(left | (keys[cell - far * side]! ^ color), right | (keys[cell + far * side]! ^ color));
  return Math.imul(Math.imul(onward, left | right), sideways);
}

// Each cell has two slots: the swap to its right, and the one down.
const firstOf = (live: Live, slot: number): number => live.rules.cells[slot >> 1]!;
const secondOf = (live: Live, slot: number): number => firstOf(live, slot) + (slot & 1 ? live.grid.stride : 1);

export const swap: Input<Move<"swap">> = {
  slots: ({ rules }) => 2 * rules.cells.length,

  next(live, from, to) {
    const { grid } = live;
    const { keys, stride, rich } = grid;
    const { cells, shapes, level } = live.rules;
    const far = shapes.line >= 3 && shapes.group + shapes.square === 0 ? 2 : 1;
    for (let slot = from; slot < to; slot++) {
      const a = cells[slot >> 1]!;
      const step = 1 + (slot & 1) * (stride - 1);
      const side = stride + 1 - step;
      const b = a + step;
      if (keys[b] === WALL) continue;
      const isSifted = sieve(keys, b, step, side, far) !== 0 && sieve(keys, a, -step, side, far) !== 0;
      if (isSifted && level.mustMatch && !(rich && (grid.layers.piece[a] ?? grid.layers.piece[b]))) continue;
      if (grid.isMovable(a) && grid.isMovable(b) && swapStands(live, a, b)) return slot;
    }
    return NOWHERE;
  },

  moveAt: (live, slot) => ({
    type: "swap",
    from: live.grid.at(firstOf(live, slot)),
    to: live.grid.at(secondOf(live, slot)),
  }),

  refuse(live, { from, to }) {
    const { grid } = live;
    if (!contains(grid, from) || !contains(grid, to)) return "off-board";
    if (!areNeighbors(from, to)) return "not-adjacent";
    const a = grid.find(from);
    const b = grid.find(to);
    if (!grid.isMovable(a) || !grid.isMovable(b)) return "blocked";
    if (swapStands(live, a, b)) return undefined;
    return bounce(live, { cells: [a, b], by: 1 }, "swap");
  },

  make: (live, { from, to }) => swapPieces(live, live.grid.find(from), live.grid.find(to)),

  ringAt(live, slot) {
    const cells = [firstOf(live, slot), secondOf(live, slot)];
    return cells.every((cell) => live.grid.isMovable(cell)) ? { cells, by: 1 } : undefined;
  },
};
