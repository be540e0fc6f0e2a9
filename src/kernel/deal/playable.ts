// The bounds and the aim of the searches for a board that can be played: the deal's and the shuffle's.
import type { LiveBoard } from "../live/live-board.js";
import { hasEasyMove } from "../moves/legal.js";

/** The first attempts are left to chance, so that an ordinary board shows no sign of a planted move. */
export const FREE_ATTEMPTS = 3;

export const attemptsFor = ({ rules }: LiveBoard): number =>
  Math.min(Math.max(Math.floor(30_000 / rules.cells.length), 10), 400);

/** A board that the player will fill needs no move yet. */
export function isPlayable(live: LiveBoard): boolean {
  return live.rules.input.traits.fillsBoard === true || hasEasyMove(live);
}
