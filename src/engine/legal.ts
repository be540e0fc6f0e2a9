// Questions about the legal moves of a game that is being played.
import type { Dice } from "../core/dice.js";
import { NOWHERE } from "../core/keys.js";
import { guessTap, hasOnlyPlainGroups } from "./inputs/sieves.js";
import type { Live } from "./live.js";
import type { Move } from "./moves.js";

/** Lists the slots that may be legal in `live.shortlist`, unless that is done for this board, and returns how many. */
function sift(live: Live): number {
  const { input } = live.rules;
  return (live.listed ||= input.sift?.(live) ?? live.shortlist.length);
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
  live.listed = 0;
  if (live.pickNext) return live.pickNext() !== undefined;
  const count = sift(live);
  for (let place = 0; place < count; place++) if (live.rules.input.isLegal(live, live.shortlist[place]!)) return true;
  return false;
}

/** One of the legal moves, each as likely as any other. Only the slots that it draws are put to the full test. */
export function randomMove(live: Live, dice: Dice): Move | undefined {
  const { shortlist, rules } = live;
  const { input } = rules;
  const guess = rules.level.input === "tap" && hasOnlyPlainGroups(live) ? guessTap(live, dice) : NOWHERE;
  if (guess !== NOWHERE) return input.moveAt(live, guess);
  const count = sift(live);
  for (let tries = 4 * count; tries > 0; tries--) {
    const slot = shortlist[dice.below(count)]!;
    if (input.isLegal(live, slot)) return input.moveAt(live, slot);
  }
  const moves = legalMoves(live);
  return moves[dice.below(moves.length)];
}
