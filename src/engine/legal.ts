// Questions about the legal moves of a game that is being played.
import type { Dice } from "../core/dice.js";
import { NOWHERE } from "../core/keys.js";
import { guessTap, hasOnlyPlainGroups } from "./inputs/sieves.js";
import type { Live } from "./live.js";
import type { Move } from "./moves.js";

/** Lists the slots that may be legal in `live.shortlist`, and returns how many. */
function sift(live: Live): number {
  const { input } = live.rules;
  if (input.sift) return input.sift(live);
  const count = input.slots(live);
  for (let slot = 0; slot < count; slot++) live.shortlist[slot] = slot;
  return count;
}

export function legalMoves(live: Live): Move[] {
  const { shortlist, rules } = live;
  const { input } = rules;
  const moves: Move[] = [];
  for (let place = 0, count = sift(live); place < count; place++) {
    if (input.isLegal(live, shortlist[place]!)) moves.push(input.moveAt(live, shortlist[place]!));
  }
  return moves;
}

export function hasMove(live: Live): boolean {
  const { shortlist, rules } = live;
  // Most of the moves that were legal a moment ago still are, so a few are tried before sifting again.
  for (let pass = 0; pass < 2; pass++) {
    for (let place = 0, count = pass > 0 ? sift(live) : Math.min(shortlist.length, 8); place < count; place++) {
      const slot = shortlist[place]!;
      if (!rules.input.isLegal(live, slot)) continue;
      shortlist[place] = shortlist[0]!;
      shortlist[0] = slot;
      return true;
    }
  }
  return false;
}

/** One of the legal moves, each as likely as any other. Only the slots that it draws are put to the full test. */
export function randomMove(live: Live, dice: Dice): Move | undefined {
  const { shortlist, rules } = live;
  const { input } = rules;
  const guess = rules.level.input === "tap" && hasOnlyPlainGroups(live) ? guessTap(live, dice) : NOWHERE;
  if (guess !== NOWHERE) return input.moveAt(live, guess);
  for (let count = sift(live); count > 0; ) {
    const place = dice.below(count);
    const slot = shortlist[place]!;
    shortlist[place] = shortlist[--count]!;
    if (input.isLegal(live, slot)) return input.moveAt(live, slot);
  }
  return undefined;
}
