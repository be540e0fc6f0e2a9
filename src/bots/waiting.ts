// In a paced game a bot waits for rest, and so plays the turn-based game.
import type { Move } from "../api/moves.js";
import { TilefallError } from "../core/errors.js";
import type { Rules } from "../kernel/contracts/rules.js";
import type { Live } from "../kernel/live/live.js";
import type { Saved } from "../kernel/live/saved.js";
import { playMove } from "../kernel/moves/play.js";
import { waitsForRest } from "../parts/pace/waiting.js";
import { appendMove } from "../replay/join-ticks.js";

/** Whether time alone can change a board at rest. */
export const isAgainstClock = ({ timers }: Rules): boolean => timers.some(({ isPatient }) => !isPatient);

/** Throws `bad-mechanic` if a board still moves after all the waiting that `waitsForRest` allows. */
export function checkRested({ isMoving }: Saved): void {
  if (!isMoving) return;
  const advice = "Give it a longer tickEvery, or playtest the level without pace";
  throw new TilefallError("bad-mechanic", `a bot waits for rest, but an onTick never lets the board rest. ${advice}`);
}

/** Ticks until the board is at rest, and adds those ticks to `moves`. */
export function waitForRest(live: Live, moves: Move[] | undefined): void {
  if (!live.saved.isMoving) return;
  for (const move of waitsForRest(live.rules, () => live.saved)) {
    if (moves) appendMove(moves, move);
    playMove(live, move);
  }
  checkRested(live.saved);
}

/**
 * Plays board moves that were found with no regard to pace, and returns them with the ticks that wait for rest after
 * each.
 */
export function playWaiting(live: Live, boardMoves: readonly Move[], moves: Move[] = []): Move[] {
  for (const move of boardMoves) {
    moves.push(move);
    playMove(live, move);
    waitForRest(live, moves);
  }
  return moves;
}
