// Questions about the legal moves of a game that is being played.
import type { Move } from "../../api/moves.js";
import type { LiveBoard } from "../live/live-board.js";

/** Brings the shortlist up to date, and returns how many slots it has. */
export function sift(live: LiveBoard): number {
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
  live.shortlist.easyOnly = true;
  try {
    return hasMove(live);
  } finally {
    live.shortlist.easyOnly = false;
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
