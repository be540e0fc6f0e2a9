// Every state that a game returns must open again, so a move that would take one past the limits of a save does not stand.
import type { Rejection } from "../../api/moves.js";
import { MAX_ID } from "../../board/board.js";
import type { Live } from "./live.js";

export const MAX_REASON = 1_000_000;

/** Why the game cannot be saved as it is. Throws `bad-mechanic` where that is no matter of size. */
export function refuseUnsavable(live: Live): Rejection | undefined {
  const { grid, rules, saved } = live;
  const { score, movesPlayed, movesLeft } = saved;
  const largest = Math.max(Math.abs(score), movesPlayed, movesLeft ?? 0);
  if (grid.nextId > MAX_ID || largest > Number.MAX_SAFE_INTEGER) return "too-large";
  return rules.hooks.fitsSave.every((fits) => fits(live)) ? undefined : "too-large";
}
