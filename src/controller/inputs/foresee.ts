// A player who does not wait aims at the board that the moves so far will leave, which may be ahead of the state.
import type { Move } from "../../api/moves.js";
import type { State } from "../../api/state.js";
import { sameJson } from "../../core/json.js";
import { tryOut } from "../../kernel/wrappers.js";
import { nextWait } from "../../parts/pace/waiting.js";
import { findLanding, type Landing } from "../../parts/pieces/landing.js";
import type { Playfield } from "../playfield.js";
import { cacheLast } from "./cache-last.js";

/** This runs within a frame, and a mechanic may keep the board moving for ever. The player then aims at it as it is. */
const MOST_WAITS = 100;

function atRest(playfield: Playfield, state: State): State {
  for (let waits = 0; state.isMoving && waits < MOST_WAITS; waits++) {
    const turn = tryOut(playfield.game, state, nextWait(state));
    if (!turn.ok) break;
    state = turn.state;
  }
  return state;
}

/**
 * Caches an answer about the state in which the waiting moves will leave the board at rest. Whatever chance brings
 * until then is only a guess in that state.
 */
export function cacheForeseen<Answer>(playfield: Playfield, answer: (state: State) => Answer): () => Answer {
  let last: { state: State; waiting: readonly Move[]; answer: Answer } | undefined;
  return () => {
    const { game, state, waiting } = playfield;
    // The ticks of one cascade all lead to the same rest.
    const isSameCascade = state.isMoving && last?.state.isMoving && last.state.movesPlayed === state.movesPlayed;
    if (!last || (last.state !== state && !isSameCascade) || !sameJson(last.waiting, waiting)) {
      const after = (before: State, move: Move): State => atRest(playfield, tryOut(game, before, move).state);
      last = { state, waiting, answer: answer(waiting.reduce(after, atRest(playfield, state))) };
    }
    return last.answer;
  };
}

/** Where a move would land in a state that was foreseen. */
export type LandingOf = (move: Move<"place" | "shoot">) => Landing[];

export const landingIn = ({ game }: Playfield, state: State): LandingOf =>
  cacheLast({ state }, (move) => findLanding(game, state, move));
