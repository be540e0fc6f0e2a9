import { FORMAT, type State } from "../../api/state.js";
import { NONE } from "../../core/none.js";
import type { Rng } from "../../core/rng.js";
import type { Board } from "../../core/types.js";
import type { Rules } from "../contracts/rules.js";

type Draft<Fields> = { -readonly [Field in keyof Fields]: Fields[Field] };

/** A state without its format, board and generator. Lists and records are replaced and never changed, so copies share them. */
export type Saved = Draft<Omit<State, "format" | "board" | "rng">>;

export function savedAtStart(movesLeft: number | null): Saved {
  return {
    score: 0,
    movesPlayed: 0,
    movesLeft,
    status: "playing",
    goals: NONE,
    boosters: {},
  };
}

/** The one way in which a game is loaded, copied and saved. A field with no value is left out. */
export function copySaved(rules: Rules, from: Saved): Saved;
export function copySaved(rules: Rules, from: Saved, board: Board, rng: Rng): State;
export function copySaved({ keptFields }: Rules, from: Saved, board?: Board, rng?: Rng): Saved {
  const { score, movesPlayed, movesLeft, status, goals, boosters, reason } = from;
  const format = FORMAT;
  const copy: Record<string, unknown> = { format, board, rng, score, movesPlayed, movesLeft, status, goals, boosters };
  if (reason !== undefined) copy.reason = reason;
  for (const field of keptFields) {
    const value = from[field as keyof Saved];
    if (value !== undefined) copy[field] = value;
  }
  return copy as Saved;
}
