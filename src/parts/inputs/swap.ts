import type { Move, Rejection } from "../../api/moves.js";
import { isOnBoard } from "../../board/mask.js";
import { canPass, sidesOf } from "../../board/geometry.js";
import type { Grid } from "../../board/grid.js";
import type { Input, Unread } from "../../kernel/contracts/input.js";
import type { Part } from "../../kernel/contracts/part.js";
import { plantMove } from "../../kernel/deal/plant.js";
import type { LiveBoard } from "../../kernel/live/live-board.js";
import { readCell } from "../../kernel/moves/read-move.js";
import { isMatched } from "../../reducers/shapes.js";
import { siftSwaps } from "./sieves.js";
import { swapPieces } from "./swap-pieces.js";
import { bounce } from "./trial.js";

export function readSwap(value: Unread): Move<"swap"> | undefined {
  if (value.type !== "swap") return undefined;
  const from = readCell(value.from);
  const to = readCell(value.to);
  return from && to && { type: "swap", from, to };
}

export const cellsSwapped = ({ grid }: LiveBoard, { from, to }: Move<"swap">): [number, number] => [
  grid.find(from),
  grid.find(to),
];

export const canSwap = ({ grid }: LiveBoard, a: number, b: number): boolean =>
  grid.canMove(a) && grid.canMove(b) && canPass(grid, a, b);

/** Makes two pieces trade places as far as matching can tell. A wild tile has no key of its own, so it has to go along. */
function trade({ keys, hasWilds, layers: { piece } }: Grid, a: number, b: number): void {
  const key = keys[a]!;
  keys[a] = keys[b]!;
  keys[b] = key;
  if (hasWilds) [piece[a], piece[b]] = [piece[b], piece[a]];
}

/** Why two neighbors cannot be swapped. */
export function judgeSwap(live: LiveBoard, a: number, b: number): Rejection | undefined {
  const { grid, rules } = live;
  if (!canSwap(live, a, b)) return "blocked";
  if (!rules.mustMatch || (grid.isLayered && rules.firing.firesOnSwap(live, a, b))) return undefined;
  trade(grid, a, b);
  const matches = isMatched(grid, rules.shapes, a) || isMatched(grid, rules.shapes, b);
  trade(grid, a, b);
  return matches ? undefined : "no-match";
}

// Each cell has two slots: the swap with the next cell of its row, and with the next of its column.
function secondOf({ grid: { geometry } }: LiveBoard, slot: number): number {
  return (slot >> 1) + (slot & 1 ? geometry.inColumn : geometry.inRow);
}

export const swapping: Input<Move<"swap">, LiveBoard> = {
  traits: { movesSpecials: true },
  read: readSwap,

  refuse(live, move) {
    const { grid } = live;
    if (!isOnBoard(grid, move.from) || !isOnBoard(grid, move.to)) return "off-board";
    const [a, b] = cellsSwapped(live, move);
    if (!sidesOf(grid, a).includes(b - a)) return "not-adjacent";
    const reason = judgeSwap(live, a, b);
    if (reason === "no-match") bounce(live, { cells: [a, b], by: 1 }, "swap");
    return reason;
  },

  cellsTaken: cellsSwapped,
  make: (live, move) => ({ landed: swapPieces(live, ...cellsSwapped(live, move)) }),

  slots: ({ layout }) => 2 * layout.keys.length,
  sift: siftSwaps,
  isListed: (live, slot) => judgeSwap(live, slot >> 1, secondOf(live, slot)) === undefined,
  moveAt: (live, slot) => ({ type: "swap", from: live.grid.at(slot >> 1), to: live.grid.at(secondOf(live, slot)) }),

  plant: plantMove,
  ringAt(live, slot) {
    const [a, b] = [slot >> 1, secondOf(live, slot)];
    return canSwap(live, a, b) ? { cells: [a, b], by: 1 } : undefined;
  },
};

/** The input `swap`: two neighbors trade places. */
export const swapInput: Part = {
  name: "swapInput",
  isPart: true,
  // eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- It is given games, which are boards.
  inputs: { swap: swapping },
};
