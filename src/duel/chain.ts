// What a move has done, as far as a duel cares. With `pace` that adds up over many calls, until the board is at rest.
import type { State, Turn } from "../api/state.js";
import { fields, flag, list, whole, type Schema } from "../core/schema.js";

/** A match of this many tiles is a long one. */
const LONG_MATCH = 4;
/** No rule asks for more of a move's matches. */
const MOST_COLORS = 4;

export interface Chain {
  readonly points: number;
  /** Whether a board move is part of it. */
  readonly hasMove: boolean;
  readonly hasCleared: boolean;
  /** How many waves have cleared. */
  readonly waves: number;
  readonly hasLongMatch: boolean;
  /** Those of its first matches. */
  readonly colors: readonly number[];
  /** Whether it is the fall of garbage, with whatever that sets off. Such a chain sends nothing. */
  readonly isGarbage: boolean;
}

const NOTHING: Chain = {
  points: 0,
  hasMove: false,
  hasCleared: false,
  waves: 0,
  hasLongMatch: false,
  colors: [],
  isGarbage: false,
};

export const GARBAGE_FALL: Chain = { ...NOTHING, isGarbage: true };

/** The chain that was running, if any, with one more call's part. */
export function extendChain(running: Chain | null | undefined, before: State, { state, events }: Turn): Chain {
  const { points, hasMove, hasCleared, waves, hasLongMatch, colors, isGarbage } = running ?? NOTHING;
  const matches = events.filter((event) => event.type === "matched");
  const removals = events.filter((event) => event.type === "removed").filter(({ wave }) => wave > 0);
  // A wave's number may be skipped, so it is not the length of the chain.
  const clearings = new Set(removals.filter(({ cause }) => cause !== "overflow").map(({ wave }) => wave));
  return {
    points: points + state.score - before.score,
    hasMove: hasMove || state.movesPlayed > before.movesPlayed,
    hasCleared: hasCleared || removals.length > 0,
    waves: waves + clearings.size,
    hasLongMatch: hasLongMatch || matches.some(({ cells }) => cells.length >= LONG_MATCH),
    colors: [...colors, ...matches.map(({ color }) => color)].slice(0, MOST_COLORS),
    isGarbage,
  };
}

export const chainSchema = (colors: number): Schema =>
  fields({
    points: whole(-Number.MAX_SAFE_INTEGER),
    hasMove: flag,
    hasCleared: flag,
    waves: whole(0),
    hasLongMatch: flag,
    colors: list(whole(0, colors - 1), MOST_COLORS),
    isGarbage: flag,
  });
