import type { Player } from "../../api/duel.js";
import { MAX_TICKS, ticksIn, type Move } from "../../api/moves.js";
import { MAX_MOVES } from "../../replay/replay.js";
import type { Refused } from "../protocol.js";
import { Allowance, weightOf } from "./allowance.js";
import type { SavedSeat } from "./saved.js";
import type { Timekeeper } from "./timekeeper.js";

/** What all the moves of a game may weigh. Its replay must stay well within what `verify` takes. */
export const MOST_WEIGHT = 0.9 * MAX_MOVES;

/** Every message that was on its way behind a lost one shows the same gap, and one sync mends them all. */
const BETWEEN_REMINDERS_MS = 1000;

/** The host's account of one player. */
export class Seat {
  hasCome: boolean;
  played: number;
  weight: number;
  readonly allowance = new Allowance();
  /** The sync that the guest is owed: one that it has asked for, or a reminder of what it has to send again. */
  owed: "answer" | "reminder" | undefined;
  /** For that sync to tell. */
  refused: Refused | undefined;
  heard = 0;
  private sinceSync = Infinity;
  private hasJustTicked = false;

  constructor(
    readonly player: Player,
    saved: SavedSeat,
    readonly clock: Timekeeper,
  ) {
    ({ hasCome: this.hasCome, played: this.played, weight: this.weight } = saved);
  }

  get isSyncDue(): boolean {
    return this.owed === "answer" || (this.owed === "reminder" && this.sinceSync >= BETWEEN_REMINDERS_MS);
  }

  pass(ms: number): void {
    this.allowance.pass(ms);
    this.sinceSync += ms;
  }

  count(move: Move, delayTicks = Infinity): void {
    const isTick = move.type === "tick";
    // A replay joins ticks that follow each other, but only so many: in a duel, until the other's clock has to go on.
    if (!isTick || !this.hasJustTicked) this.weight += weightOf(move);
    this.weight += ticksIn(move) / Math.min(MAX_TICKS / 2, 2 * (delayTicks - 1));
    this.hasJustTicked = isTick;
    this.played++;
  }

  noteSync(): void {
    this.owed = this.refused = undefined;
    this.heard = this.sinceSync = 0;
  }

  save(): SavedSeat {
    const { hasCome, played, weight, clock } = this;
    return { hasCome, played, weight, lag: clock.lag, saysHeld: clock.saysHeld };
  }
}
