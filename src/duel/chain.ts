// What a move has done, as far as a duel cares. With `pace` that adds up over many calls, until the board is at rest.
import type { State, Turn } from "../api/state.js";
import { fields, flag, list, whole, type Schema } from "../core/schema.js";

/** A match of this many tiles is a long one. */
const LONG_MATCH = 4;
/** A chain keeps the colors of only this many matches, which is also the most garbage that a capsule's move sends. */
const MAX_COLORS = 4;

export interface Chain {
  readonly points: number;
  /** Whether a board move is part of it. */
  readonly hasMove: boolean;
  readonly hasCleared: boolean;
  /** How many waves have cleared. */
  readonly waves: number;
  readonly hasLongMatch: boolean;
  /** The colors of its first matches. */
  readonly colors: readonly number[];
  /** Whether it is the fall of garbage, with whatever that sets off. Such a chain sends nothing. */
  readonly isGarbage: boolean;
}

const EMPTY_CHAIN: Chain = {
  points: 0,
  hasMove: false,
  hasCleared: false,
  waves: 0,
  hasLongMatch: false,
  colors: [],
  isGarbage: false,
};

export const GARBAGE_FALL: Chain = { ...EMPTY_CHAIN, isGarbage: true };

/** Adds what one call of `play` has done to the chain that was running, or begins a chain. */
export function extendChain(running: Chain | null | undefined, before: State, { state, events }: Turn): Chain {
  const { points, hasMove, hasCleared, waves, hasLongMatch, colors, isGarbage } = running ?? EMPTY_CHAIN;
  const matches = events.filter((event) => event.type === "matched");
  const removals = events.filter((event) => event.type === "removed").filter(({ wave }) => wave > 0);
  // Waves are counted, since their numbers may have gaps.
  const clearings = new Set(removals.filter(({ cause }) => cause !== "overflow").map(({ wave }) => wave));
  return {
    points: points + state.score - before.score,
    hasMove: hasMove || state.movesPlayed > before.movesPlayed,
    hasCleared: hasCleared || removals.length > 0,
    waves: waves + clearings.size,
    hasLongMatch: hasLongMatch || matches.some(({ cells }) => cells.length >= LONG_MATCH),
    colors: [...colors, ...matches.map(({ color }) => color)].slice(0, MAX_COLORS),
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
    colors: list(whole(0, colors - 1), MAX_COLORS),
    isGarbage: flag,
  });
