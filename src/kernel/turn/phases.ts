// A turn, one phase at a time. Between two phases all of it is data: the state, `live.turn` and `live.wave`.
import type { Phases } from "../contracts/rules.js";
import type { Live } from "../live/live.js";
import { withoutHeld } from "../live/masks.js";
import type { TurnPhase, WavePhase } from "../live/turn-state.js";
import { end, shuffleOrEnd, testEndings } from "./endings.js";
import { hasSeenEnough, isPastProbe } from "./foresight.js";
import { runHooks } from "./hooks.js";
import { playWavePhase } from "./waves.js";

export function score(live: Live): TurnPhase | undefined {
  runHooks(live, live.rules.hooks.scoreTurn);
  return testEndings(live);
}

/**
 * What follows the deal or a move's own waves, in order. The phases that only pass on are those in which hooks may
 * change the board, and a game with such hooks plays `hook-phases.ts` in their place.
 */
export const PHASES: Phases = {
  start: () => "endings",
  afterMove: () => "score",
  rest: () => "score",
  afterTurn: () => "score",
  interlude: () => "score",
  score,
  endings: testEndings,
  stuck: shuffleOrEnd,
  win: () => "end",
  end,
};

const playNextWavePhase = (live: Live): WavePhase | undefined => playWavePhase(live, live.turn.wavePhase!);

/** Plays the next phase, and returns whether there was one. Waves come first, for as long as the board moves. */
export function playPhase(live: Live): boolean {
  const { turn, rules } = live;
  if (turn.wavePhase) turn.wavePhase = hasSeenEnough(live) ? undefined : withoutHeld(live, playNextWavePhase);
  else if (turn.phase && !isPastProbe(live)) turn.phase = rules.phases[turn.phase](live);
  else return false;
  return true;
}
