// In a paced game a bot waits for rest, and so plays the turn-based game.
import type { Move } from "../api/moves.js";
import type { Rules } from "../kernel/contracts/rules.js";
import type { Live } from "../kernel/live/live.js";
import { playMove } from "../kernel/moves/play.js";
import { nextWait } from "../parts/pace/schedule.js";
import { appendMove } from "../replay/join-ticks.js";

/** Whether time alone can change a board at rest. */
export const isAgainstClock = ({ timers }: Rules): boolean => timers.some(({ isPatient }) => !isPatient);

/** Ticks until the board is at rest, and adds those ticks to `moves`. */
export function waitForRest(live: Live, moves: Move[] | undefined): void {
  while (live.saved.isMoving) {
    const move = nextWait(live.saved);
    if (moves) appendMove(moves, move);
    playMove(live, move);
  }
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
