// What a run keeps in Redis. Its order is stored once, under a key that lasts only while the sender renews it, so the
// jobs of a sender that has gone are dropped unplayed. Jobs are data: nothing in one names code to load.
import type { PlayOutcome } from "../node/outcome.js";
import type { Order, GameRange } from "../node/remote-run.js";

export const PREFIX = "tilefall";
export const QUEUE = "playtest";

/** Set for as long as any worker is alive. */
export const PULSE_KEY = `${PREFIX}:pulse`;
export const orderKey = (run: string): string => `${PREFIX}:run:${run}:order`;
export const answersKey = (run: string): string => `${PREFIX}:run:${run}:answers`;

/** How long the keys of a run outlive its sender, in seconds. */
export const LEASE = 300;

export interface StoredOrder extends Order {
  /**
   * The sender's version of tilefall. A worker of any other refuses the run: its bots may play differently, and it
   * would pass over options that it does not know.
   */
  readonly release: string;
}

export interface JobData extends GameRange {
  readonly run: string;
}

export interface Answer {
  readonly from: number;
  readonly outcome: PlayOutcome;
}
