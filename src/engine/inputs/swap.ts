import { contains } from "../../core/board.js";
import { NOWHERE } from "../../core/keys.js";
import { movePieces } from "../../core/ring.js";
import type { Cell } from "../../core/types.js";
import { isMatched } from "../../reducers/shapes.js";
import { type Live } from "../live.js";
import type { Move } from "../moves.js";
import { leaderOf, light } from "../specials.js";
import type { Input } from "./input.js";
import { siftSwaps } from "./sieves.js";
import { bounce } from "./turning.js";

export function areNeighbors(a: Cell, b: Cell): boolean {
  return Math.abs(a.col - b.col) + Math.abs(a.row - b.row) === 1;
}

export function swapPieces(live: Live, from: number, to: number): void {
  live.landed = [to, from];
  movePieces(live.grid, [from, to], live.landed, "swap");
  const leader = live.grid.rich ? leaderOf(live, to, from) : NOWHERE;
  if (leader !== NOWHERE) light(live, leader, leader === to ? from : to, to);
}

/** Whether a swap of two movable neighbors would stand. */
function swapStands(live: Live, a: number, b: number): boolean {
  const { grid, rules } = live;
  const { keys } = grid;
  if (!rules.level.mustMatch || (grid.rich && leaderOf(live, a, b) !== NOWHERE)) return true;
  const key = keys[a]!;
  keys[a] = keys[b]!;
  keys[b] = key;
  const matched = isMatched(grid, rules.shapes, a) || isMatched(grid, rules.shapes, b);
  keys[b] = keys[a];
  keys[a] = key;
  return matched;
}

// Each cell has two slots: the swap to its right, and the one down.
const secondOf = ({ grid }: Live, slot: number): number => (slot >> 1) + (slot & 1 ? grid.stride : 1);

const canSwap = (live: Live, slot: number): boolean =>
  live.grid.canMove(slot >> 1) && live.grid.canMove(secondOf(live, slot));

export const swap: Input<Move<"swap">> = {
  slots: ({ grid }) => 2 * grid.keys.length,
  sift: siftSwaps,
  isLegal: (live, slot) => canSwap(live, slot) && swapStands(live, slot >> 1, secondOf(live, slot)),
  moveAt: (live, slot) => ({ type: "swap", from: live.grid.at(slot >> 1), to: live.grid.at(secondOf(live, slot)) }),

  refuse(live, { from, to }) {
    const { grid } = live;
    if (!contains(grid, from) || !contains(grid, to)) return "off-board";
    if (!areNeighbors(from, to)) return "not-adjacent";
    const a = grid.find(from);
    const b = grid.find(to);
    if (!grid.canMove(a) || !grid.canMove(b)) return "blocked";
    if (swapStands(live, a, b)) return undefined;
    return bounce(live, { cells: [a, b], by: 1 }, "swap");
  },

  make: (live, { from, to }) => swapPieces(live, live.grid.find(from), live.grid.find(to)),

  ringAt: (live, slot) => (canSwap(live, slot) ? { cells: [slot >> 1, secondOf(live, slot)], by: 1 } : undefined),
};
