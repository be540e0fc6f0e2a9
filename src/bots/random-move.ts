import type { Move } from "../api/moves.js";
import type { Dice } from "../core/dice.js";
import { NOWHERE } from "../core/none.js";
import type { Live } from "../kernel/live/live.js";
import { legalMoves, sift } from "../kernel/moves/legal.js";
import { guessGroup } from "../parts/inputs/sieves.js";

/**
 * One of the legal moves, each as likely as any other. For speed, only the candidates that are drawn are tested in
 * full.
 */
export function randomMove(live: Live, dice: Dice): Move | undefined {
  const { input } = live.rules;
  const guess = input.listsGroups?.(live) ? guessGroup(live, dice) : NOWHERE;
  if (guess !== NOWHERE) return input.moveAt(live, guess);
  const count = sift(live);
  for (let tries = 4 * count; tries > 0; tries--) {
    const slot = live.shortlist.slots[dice.below(count)]!;
    if (input.isListed(live, slot)) return input.moveAt(live, slot);
  }
  const moves = legalMoves(live);
  return moves[dice.below(moves.length)];
}
