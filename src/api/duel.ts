// The shapes of a duel that a link holds too. `tilefall/duel` exports them.
import type { StartOptions } from "./game.js";
import type { Level } from "./level.js";
import type { Move } from "./moves.js";

/** One of the two sides of a duel. On a shared board, 0 begins. */
export type Player = 0 | 1;

/** The form of a duel. All but `boards` are rules for garbage, and need a well each. */
export interface DuelOptions {
  /** `shared`: the players take turns on one board. `own`: each has a well, and sends garbage into the other's. */
  readonly boards: "shared" | "own";
  /** A chain of fewer waves makes no garbage. 1 unless given. */
  readonly minChain?: number;
  /** From this tick of a player's clock on, their garbage costs fewer points every 16 seconds. */
  readonly marginTicks?: number;
  /**
   * How many ticks garbage takes to arrive, from 2. No clock may get that far ahead of the other, and the duel then
   * depends only on each player's own moves, and not on how they interleave. It needs a level with a `clock`.
   */
  readonly delayTicks?: number;
}

/** What each board of a duel starts with. A duel has no boosters. */
export type DuelStartOptions = Omit<StartOptions, "boosters">;

/** A move, and who made it. */
export interface DuelMove {
  readonly player: Player;
  readonly move: Move;
}

/** How a duel stands. */
export interface DuelResult {
  readonly scores: readonly [number, number];
  readonly status: "playing" | "over";
  /** `null` until the duel is over, and after a draw. */
  readonly winner: Player | null;
}

/** A whole duel as JSON: what it started from, its moves, and the result that it claims. */
export interface DuelReplay extends DuelOptions, DuelStartOptions, DuelResult {
  readonly format: number;
  readonly level: Level;
  /** That of the duel's game. A replay from an earlier release has none. */
  readonly fingerprint?: string;
  /** Only for a hosted duel. `seed` is then the host's secret, and it is played in `asHosted(duel)`. */
  readonly hosted?: true;
  readonly seed: string | number;
  readonly moves: readonly DuelMove[];
}
