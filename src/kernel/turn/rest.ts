// How a board comes to rest after hooks have changed it.
import type { Live } from "../live/live.js";
import { withoutHeld } from "../live/masks.js";
import type { TurnPhase } from "../live/turn-state.js";
import { hasSeenEnough, skipFirstWave, unlockGenerator, unskipFirstWave } from "./foresight.js";
import { runHooks } from "./hooks.js";
import { hasRunAway, isDisturbed } from "./waves.js";

/** Has whatever a hook has changed fall and cascade, before the turn's next phase. */
export function playOut(live: Live): void {
  if (isDisturbed(live)) live.turn.wavePhase = "begin";
}

/** Whether no more hooks may change the board: the waves ran away, or a probe has seen enough. */
export const isCutShort = (live: Live): boolean => live.turn.isRunaway || hasSeenEnough(live);

/** Plays out a change that no preview foresees, brings the board to rest, and then goes on with the phase `next`. */
export function beginInterlude(live: Live, next: TurnPhase): TurnPhase {
  live.turn.interlude = { next, hasSkippedWave: skipFirstWave(live) };
  playOut(live);
  return "rest";
}

function leaveRest(live: Live): TurnPhase {
  const { turn } = live;
  const { interlude } = turn;
  turn.restedAfter = -1;
  turn.interlude = undefined;
  if (interlude?.hasSkippedWave) unskipFirstWave(live);
  return interlude?.next ?? "afterTurn";
}

/** Runs the hooks `atRest`, and comes back for as long as they set off further waves. */
export function comeToRest(live: Live): TurnPhase {
  const { turn } = live;
  const { atRest } = live.rules.hooks;
  if (turn.restedAfter >= 0 && hasRunAway(live)) turn.isRunaway = true;
  if (atRest.length === 0 || turn.restedAfter >= turn.wave || isCutShort(live)) return leaveRest(live);
  turn.restedAfter = turn.wave;
  unlockGenerator(live);
  withoutHeld(live, () => runHooks(live, atRest));
  playOut(live);
  return "rest";
}
