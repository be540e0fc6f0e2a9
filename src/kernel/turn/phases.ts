// A turn, one phase at a time. Between two phases all of it is data: the state, `live.turn` and `live.wave`.
//
//   a deal:       start → endings
//   a board move: its waves → afterMove → rest → afterTurn → interlude → score → endings
//   a side move:  its waves → rest, and on from there
//   its waves:    firstLook → clear → fall → look → clear …, until a look finds nothing to clear (`waves.ts`)
//   endings:      the game goes on; or stuck, which may lead back to endings; or win → end; or end
import type { Live } from "../live/live.js";
import { withoutHeldPiece } from "../live/masks.js";
import type { HookPhase, TurnPhase } from "../live/turn-state.js";
import { end, shuffleOrEnd, testEndings } from "./endings.js";
import { isPastProbe } from "./foresight.js";
import { runHooks } from "./hooks.js";
import { playWavePhase, runWaves } from "./waves.js";

/** What is left of those phases in a game that has no hook which could change the board. */
export function skipHookPhase(live: Live, phase: HookPhase): TurnPhase | undefined {
  if (phase === "stuck") return shuffleOrEnd(live);
  return phase === "start" ? "endings" : phase === "win" ? "end" : "score";
}

/** Plays one phase on a board at rest, and returns the next: none if the turn is over. */
function playTurnPhase(live: Live, phase: TurnPhase): TurnPhase | undefined {
  switch (phase) {
    case "score":
      runHooks(live, live.rules.hooks.scoreTurn);
      return "endings";
    case "endings":
      return testEndings(live);
    case "end":
      end(live);
      return undefined;
    default:
      return live.rules.playHookPhase(live, phase);
  }
}

/** Waves come first, for as long as the board moves. */
function playNext(live: Live, playWaves: (live: Live) => void): boolean {
  const { turn } = live;
  if (turn.wavePhase) withoutHeldPiece(live, playWaves);
  else if (turn.phase && !isPastProbe(live)) turn.phase = playTurnPhase(live, turn.phase);
  else return false;
  return true;
}

/** Plays the next phase, and returns whether there was one. */
export const playPhase = (live: Live): boolean => playNext(live, playWavePhase);

/** Plays the phases that are left, with no stop between those of the waves. */
export function finishTurn(live: Live): void {
  while (playNext(live, runWaves));
}
