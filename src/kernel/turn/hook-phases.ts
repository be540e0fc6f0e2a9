// The phases in which hooks may change the board. Whatever they leave falls and cascades before the turn goes on.
import { isTouched, touchNothing } from "../../board/touched.js";
import type { Live } from "../live/live.js";
import { withoutHeldPiece } from "../live/masks.js";
import { asksToEnd, type HookPhase, type TurnPhase } from "../live/turn-state.js";
import { endOrPause, shuffleOrEnd } from "./endings.js";
import { hasSeenEnough, leaveMove, skipFirstWave, unlockGenerator, unskipFirstWave } from "./foresight.js";
import { runHooks } from "./hooks.js";
import { hasRunAway } from "./waves.js";

function playOut({ grid, turn, wave }: Live): void {
  if (isTouched(grid) || wave.pending.length > 0) turn.wavePhase = "firstLook";
}

/** Whether no more hooks may change the board: the waves ran away, or a probe has seen enough. */
const isCutShort = (live: Live): boolean => live.turn.isRunaway || hasSeenEnough(live);

/** Runs the next of some hooks that are each played out alone, and returns whether there was one. */
function runNext(live: Live, hooks: readonly ((live: Live) => void)[]): boolean {
  const hook = hooks[live.turn.hooksRun++];
  if (hook) {
    touchNothing(live.grid);
    withoutHeldPiece(live, hook);
    playOut(live);
  } else live.turn.hooksRun = 0;
  return hook !== undefined;
}

/** A goal with no `count` is about what the board has once a hook's change is at rest. */
function recountGoals({ saved, rules }: Live): void {
  saved.goals = saved.goals.map((goal, index) =>
    rules.level.goals[index]!.count === undefined ? { ...goal, count: goal.left } : goal,
  );
}

function start(live: Live): TurnPhase {
  if (live.turn.hooksRun > 0) {
    recountGoals(live);
    // A written board may have gaps, which the first move closes.
    live.grid.touchAll();
  }
  return runNext(live, live.rules.hooks.atStart) ? "start" : "endings";
}

function afterMove(live: Live): TurnPhase {
  const { grid, rules } = live;
  const { hooks } = rules;
  const hasLaterHooks = hooks.atRest.length + hooks.afterTurn.length + hooks.interludes.length > 0;
  const next = hasLaterHooks ? "rest" : "score";
  leaveMove(live);
  if (isCutShort(live) || (!grid.isLayered && hooks.afterMove.length === 0)) return next;
  if (grid.isLayered) runHooks(live, rules.layerHooks.afterMove);
  runHooks(live, hooks.afterMove);
  playOut(live);
  return next;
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
function rest(live: Live): TurnPhase {
  const { turn } = live;
  const { atRest } = live.rules.hooks;
  if (turn.restedAfter >= 0 && hasRunAway(live)) turn.isRunaway = true;
  unlockGenerator(live);
  if (atRest.length === 0 || turn.restedAfter >= turn.wave || isCutShort(live)) return leaveRest(live);
  turn.restedAfter = turn.wave;
  withoutHeldPiece(live, () => runHooks(live, atRest));
  playOut(live);
  return "rest";
}

/** Plays out a change that no preview foresees, brings the board to rest, and then goes on with the phase `next`. */
function beginInterlude(live: Live, next: TurnPhase): TurnPhase {
  live.turn.interlude = { next, hasSkippedWave: skipFirstWave(live) };
  playOut(live);
  return "rest";
}

function interlude(live: Live): TurnPhase {
  for (const changesBoard of live.rules.hooks.interludes)
    if (changesBoard(live)) return beginInterlude(live, "interlude");
  return "score";
}

function stuck(live: Live): TurnPhase | undefined {
  const { whenStuck } = live.rules.hooks;
  if (whenStuck.length === 0) return shuffleOrEnd(live);
  if (whenStuck.some((changesBoard) => changesBoard(live))) return beginInterlude(live, "endings");
  return asksToEnd(live.turn) ? "endings" : endOrPause(live, "stuck");
}

function win(live: Live): TurnPhase {
  const { beforeWin } = live.rules.hooks;
  if (beforeWin.length > 0) skipFirstWave(live);
  live.grid.log?.nextStep();
  return runNext(live, beforeWin) ? "win" : "end";
}

export function playHookPhase(live: Live, phase: HookPhase): TurnPhase | undefined {
  switch (phase) {
    case "afterMove":
      return afterMove(live);
    case "rest":
      return rest(live);
    case "afterTurn":
      runHooks(live, live.rules.hooks.afterTurn);
      return "interlude";
    case "interlude":
      return interlude(live);
    case "start":
      return start(live);
    case "stuck":
      return stuck(live);
    case "win":
      return win(live);
  }
}
