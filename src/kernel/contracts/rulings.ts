import type { Rejection } from "../../api/moves.js";
import type { Live } from "../live/live.js";
import type { LiveBoard } from "../live/live-board.js";

/** How a game has ended. */
export type Result = "won" | "lost" | "over";

/** The waves of one turn at which a cascade that feeds itself is made to stop, each more firmly than the one before. */
export interface WaveLimits {
  /** From this wave on, refills are plain, and a wave takes every match. */
  readonly plainFrom: number;
  /** After this wave nothing refills. Work that a mechanic may be keeping up ends here, as `runaway`. */
  readonly lastRefill: number;
  /** If this wave leaves work to do, the game ends as `runaway`. */
  readonly last: number;
}

/** The decisions of a version of the rules that a bare board needs too. */
export interface WaveRulings {
  readonly waveLimits: WaveLimits;
  /** Whether a draw that is made now must come from what the player sees. */
  readonly isForeseen: (live: LiveBoard) => boolean;
}

/**
 * The decisions that belong to a version of the rules. Each function is written beside the code that asks for it, and
 * `levels/rulings.ts` lists them. A decision of a part is a flag, so that no other game carries its code, and only
 * older rules set it.
 */
export interface Rulings extends WaveRulings {
  readonly resultOfCleared: (live: Live) => Result;
  readonly resultOfRunaway: (live: Live) => Result;
  /** Why a move of a replay, once it is played, does not stand. */
  readonly refuseReplayed: (live: Live) => Rejection | undefined;
  /** A match that can hit only covers pays as any other. */
  readonly paysCovered?: true;
  /** The hooks of a big tile's kind run even while a floor on it lies in a masked cell. */
  readonly ignoresMaskedFloors?: true;
  /** A piece of the start option `specials` lacks the `data` that it would have if a match had earned it. */
  readonly omitsData?: true;
  /** A booster that would change nothing is played and spent. */
  readonly allowsWaste?: true;
  /** A booster rescues a game only from the want of moves. */
  readonly lacksLastChance?: true;
}
