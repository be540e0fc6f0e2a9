// A turn, one phase at a time. Between two phases all of it is data: the state, `live.turn` and `live.wave`.
import type { Live } from "../live/live.js";
import { withoutHeld } from "../live/masks.js";
import type { TurnPhase, WavePhase } from "../live/turn-state.js";
import { end, testEndings } from "./endings.js";
import { hasSeenEnough, isPastProbe, leaveMove } from "./foresight.js";
import { runHooks } from "./hooks.js";
import { beginInterlude, comeToRest, isCutShort, playOut } from "./rest.js";
import { playWavePhase } from "./waves.js";

function afterMove(live: Live): TurnPhase {
  const { grid, rules } = live;
  leaveMove(live);
  if (isCutShort(live) || (!grid.isLayered && rules.hooks.afterMove.length === 0)) return "rest";
  if (grid.isLayered) runHooks(live, rules.layerHooks.afterMove);
  runHooks(live, rules.hooks.afterMove);
  playOut(live);
  return "rest";
}

/** Plays one phase on a board at rest, and returns the next. */
function playTurnPhase(live: Live, phase: TurnPhase): TurnPhase | undefined {
  const { hooks } = live.rules;
  switch (phase) {
    case "afterMove":
      return afterMove(live);
    case "rest":
      return comeToRest(live);
    case "afterTurn":
      runHooks(live, hooks.afterTurn);
      return "interlude";
    case "interlude":
      for (const changesBoard of hooks.interludes) if (changesBoard(live)) return beginInterlude(live, "interlude");
      return "score";
    case "score":
      runHooks(live, hooks.scoreTurn);
      return "endings";
    case "endings":
      return testEndings(live);
    case "end":
      return end(live);
  }
}

const playNextWavePhase = (live: Live): WavePhase | undefined => playWavePhase(live, live.turn.wavePhase!);

/** Plays the next phase, and returns whether there was one. Waves come first, for as long as the board moves. */
export function playPhase(live: Live): boolean {
  const { turn } = live;
  if (turn.wavePhase === undefined) {
    if (turn.phase === undefined || isPastProbe(live)) return false;
    turn.phase = playTurnPhase(live, turn.phase);
  } else if (hasSeenEnough(live)) turn.wavePhase = undefined;
  else turn.wavePhase = withoutHeld(live, playNextWavePhase);
  return true;
}
