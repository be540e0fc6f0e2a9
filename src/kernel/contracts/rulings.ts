import type { FullLevel } from "../../api/level.js";
import type { Rejection } from "../../api/moves.js";
import type { EndReason, Json, Layer } from "../../core/types.js";
import type { GridMatch } from "../../reducers/shapes.js";
import type { Live } from "../live/live.js";

/** How a game has ended. */
export type Result = "won" | "lost" | "over";

/** The waves of one turn at which a cascade that feeds itself is made to stop, each more firmly than the one before. */
export interface WaveLimits {
  /** From this wave on, refills are plain, and a wave takes every match. */
  readonly calm: number;
  /** After this wave nothing refills. Work that a mechanic may be keeping up ends here, as `runaway`. */
  readonly lastRefill: number;
  /** If this wave leaves work to do, the game ends as `runaway`. */
  readonly last: number;
}

/**
 * The decisions that belong to a version of the rules. Each is written beside the code that asks for it, and
 * `levels/rulings.ts` lists them.
 */
export interface Rulings {
  readonly waveLimits: WaveLimits;
  /** Whether a draw that is made now must come from what the player sees. */
  readonly isForeseen: (live: Live) => boolean;
  /** Whether a match can hit only covers, and so earns nothing as a match. */
  readonly isCovered: (live: Live, match: GridMatch) => boolean;
  /** Whether the hooks of its kind may be shown a tile, given its top-left cell. */
  readonly isInSight: (live: Live, cell: number, layer: Layer) => boolean;
  readonly resultOfCleared: (live: Live) => Result;
  readonly resultOfRunaway: (live: Live) => Result;
  /** Whether a game that is about to end without a win pauses instead. */
  readonly hasLastChance: (live: Live, reason: EndReason) => boolean;
  /** Whether a booster would change nothing. `use` plays it on a copy. */
  readonly isWasted: (live: Live, use: (copy: Live) => void) => boolean;
  /** The data of a special piece that the player starts with. */
  readonly dataOfGift: (level: FullLevel, kind: string) => Json | undefined;
  /** Why a move of a replay, once it is played, does not stand. */
  readonly refuseReplayed: (live: Live) => Rejection | undefined;
}
