// Questions about the legal moves of a game that is being played.
import type { Move } from "../../api/moves.js";
import type { Dice } from "../../core/dice.js";
import { NOWHERE } from "../../core/none.js";
import type { LiveBoard } from "../live/live-board.js";

/** Brings the shortlist up to date, and returns how many slots it has. */
function sift(live: LiveBoard): number {
  const { shortlist } = live;
  const { input } = live.rules;
  if (input.traits.readsState) shortlist.count = 0;
  return (shortlist.count ||= input.sift?.(live, shortlist.slots) ?? shortlist.slots.length);
}

export function legalMoves(live: LiveBoard): Move[] {
  const { input } = live.rules;
  const { slots } = live.shortlist;
  const moves: Move[] = [];
  for (let place = 0, count = sift(live); place < count; place++) {
    if (input.isListed(live, slots[place]!)) moves.push(input.moveAt(live, slots[place]!));
  }
  return moves;
}

/** As `hasMove`, for one of the many boards that a deal or a shuffle may try. */
export function hasEasyMove(live: LiveBoard): boolean {
  live.shortlist.isHasty = true;
  try {
    return hasMove(live);
  } finally {
    live.shortlist.isHasty = false;
  }
}

export function hasMove(live: LiveBoard): boolean {
  const { shortlist, driver, rules } = live;
  shortlist.count = 0;
  if (driver.findMove) return driver.findMove() !== undefined;
  const count = sift(live);
  for (let place = 0; place < count; place++) if (rules.input.isListed(live, shortlist.slots[place]!)) return true;
  return false;
}

/** One of the legal moves, each as likely as any other. Only the slots that it draws are put to the full test. */
export function randomMove(live: LiveBoard, dice: Dice): Move | undefined {
  const { input } = live.rules;
  const guess = input.guess?.(live, dice) ?? NOWHERE;
  if (guess !== NOWHERE) return input.moveAt(live, guess);
  const count = sift(live);
  for (let tries = 4 * count; tries > 0; tries--) {
    const slot = live.shortlist.slots[dice.below(count)]!;
    if (input.isListed(live, slot)) return input.moveAt(live, slot);
  }
  const moves = legalMoves(live);
  return moves[dice.below(moves.length)];
}
