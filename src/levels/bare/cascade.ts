import type { Rng } from "../../core/rng.js";
import type { Board, MatchRule } from "../../core/types.js";
import { runWaves } from "../../kernel/turn/waves.js";
import type { GravityOptions } from "../../reducers/flow.js";
import type { RandomReduction } from "../../reducers/reduce-randomly.js";
import { checkFields, reduceOnBoard } from "./bare-game.js";

/** How `cascade` matches, falls and refills. */
export interface CascadeOptions extends GravityOptions {
  /** `{ line: 3 }` unless given. */
  readonly match?: MatchRule;
  /** How many colors refills have, from 3 to 26. Left out, nothing refills. */
  readonly colors?: number;
  /** Empty columns close toward the left. */
  readonly compress?: boolean;
}

/**
 * Clears matches, lets pieces fall and refills, wave after wave, until the board is at rest. Events carry their `wave`,
 * from 1, and each match has a `matched` event. Nothing is scored.
 *
 * @example
 * ```ts
 * const { board, events, rng } = cascade(parseBoard("BCB/AAA"), createRng(1), { colors: 5 });
 * ```
 */
export function cascade(board: Board, rng: Rng, options: CascadeOptions = {}): RandomReduction {
  const { colors } = checkFields(options, ["match", "colors", "throughHoles", "slide", "compress"]);
  return reduceOnBoard(board, rng, { ...options, refill: colors !== undefined, mustMatch: false }, runWaves);
}
