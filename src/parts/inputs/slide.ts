import type { Move, Rejection } from "../../api/moves.js";
import { isOnBoard } from "../../board/mask.js";
import { canPass } from "../../board/geometry.js";
import { movePieces } from "../../board/ring.js";
import type { Input } from "../../kernel/contracts/input.js";
import type { Part } from "../../kernel/contracts/part.js";
import type { Work } from "../../kernel/contracts/work.js";
import { plantMove } from "../../kernel/deal/plant.js";
import type { Live } from "../../kernel/live/live.js";
import { wouldClear } from "../../kernel/moves/would-clear.js";
import { stackMerit } from "./stack-merit.js";
import { cellsSwapped, readSwap } from "./swap.js";
import { swapPieces } from "./swap-pieces.js";
import { bounce } from "./trial.js";

const boardMerit = (live: Live): number => stackMerit(live, 3);

function canSlide({ grid }: Live, a: number, b: number): boolean {
  const isLoose = (cell: number): boolean => grid.isOpen(cell) && !grid.isPinned(cell);
  return (grid.hasPiece(a) || grid.hasPiece(b)) && isLoose(a) && isLoose(b) && canPass(grid, a, b);
}

function slidePieces(live: Live, from: number, to: number): Work {
  const { grid, wave } = live;
  const landed = [to, from];
  // A gap is no partner for a special piece.
  if (grid.hasPiece(from) && grid.hasPiece(to)) swapPieces(live, from, to);
  else movePieces(grid, [from, to], landed, "swap");
  // Special pieces that the swap has set off fire where they are.
  return { landed, falls: wave.pending.length > 0 ? undefined : "fall" };
}

function judge(live: Live, a: number, b: number): Rejection | undefined {
  if (!canSlide(live, a, b)) return "blocked";
  return !live.rules.mustMatch || wouldClear(live, (copy) => slidePieces(copy, a, b)) ? undefined : "no-match";
}

// A cell's slot is the slide between it and the next of its row.
function pairAt({ grid, rules }: Live, slot: number): [number, number] {
  const cell = rules.cells[slot]!;
  return [cell, cell + grid.geometry.inRow];
}

const slide: Input<Move<"swap">> = {
  traits: { movesSpecials: true },
  read: readSwap,

  refuse(live, { from, to }) {
    const { grid } = live;
    if (!isOnBoard(grid, from) || !isOnBoard(grid, to)) return "off-board";
    if (from.row !== to.row || Math.abs(from.col - to.col) !== 1) return "not-adjacent";
    const [a, b] = [grid.find(from), grid.find(to)];
    const reason = judge(live, a, b);
    if (reason === "no-match") bounce(live, { cells: [a, b], by: 1 }, "swap");
    return reason;
  },

  cellsTaken: cellsSwapped,
  make: (live, move) => slidePieces(live, ...cellsSwapped(live, move)),

  slots: ({ cells }) => cells.length,
  isListed: (live, slot) => judge(live, ...pairAt(live, slot)) === undefined,
  moveAt(live, slot) {
    const [a, b] = pairAt(live, slot);
    return { type: "swap", from: live.grid.at(a), to: live.grid.at(b) };
  },

  plant: plantMove,
  ringAt(live, slot) {
    const cells = pairAt(live, slot);
    return canSlide(live, ...cells) ? { cells, by: 1 } : undefined;
  },
  merit: (live) => 20 * live.turn.removed + boardMerit(live),
  boardMerit,
};

/** The input `slide`: a piece trades places with what is beside it in its row, which may be a gap. */
export const slideInput: Part = { name: "slideInput", isPart: true, inputs: { slide } };
