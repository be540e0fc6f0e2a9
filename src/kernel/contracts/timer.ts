import type { Live } from "../live/live.js";
import type { Saved } from "../live/saved.js";

/** Something that happens as time passes. */
export interface Timer {
  /** Timers that are due on the same tick ring by rising order. Ringing may draw, so the order is part of the rules. */
  readonly order: number;
  /** How many ticks until it next has something to do. */
  dueIn(saved: Saved): number;
  /** Counts ticks off, at most as many as `dueIn` said, unless it only reads `saved.ticks`. */
  wait?(saved: Saved, ticks: number): void;
  /** Does whatever is due. */
  ring(live: Live): void;
  /** It does nothing while the board is at rest, so a player can think for as long as they like. */
  readonly isPatient?: true;
  /** For a timer that can tell when it will only keep count, until another one or a move changes the game. */
  readonly idling?: {
    isIdle(live: Live): boolean;
    /** As `wait`, for any number of ticks. */
    skip(live: Live, ticks: number): void;
  };
}
