import type { Player } from "../../api/duel.js";
import { MAX_TICKS, ticksIn, type Move } from "../../api/moves.js";
import { MAX_MOVES } from "../../replay/replay.js";
import type { RefusedMove } from "../protocol.js";
import { Allowance, weightOf } from "./allowance.js";
import type { SavedSeat } from "./saved.js";
import type { Timekeeper } from "./timekeeper.js";

/** What all the moves of a game may weigh. Its replay must stay well within what `verify` takes. */
export const MAX_WEIGHT = 0.9 * MAX_MOVES;

/**
 * Every message that follows a lost one shows the same gap, and one sync mends them all. So reminders are spaced out.
 */
const BETWEEN_REMINDERS_MS = 1000;

/** The host's account of one player. */
export class Seat {
  hasCome: boolean;
  played: number;
  weight: number;
  readonly allowance = new Allowance();
  /** The sync that the guest is owed: one that it has asked for, or a reminder of what it has to send again. */
  owedSync: "answer" | "reminder" | undefined;
  /** The refusal, and the `heard` of the guest's hello, that the next sync is to carry. */
  refused: RefusedMove | undefined;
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
    return this.owedSync === "answer" || (this.owedSync === "reminder" && this.sinceSync >= BETWEEN_REMINDERS_MS);
  }

  pass(ms: number): void {
    this.allowance.pass(ms);
    this.sinceSync += ms;
  }

  countMove(move: Move, delayTicks = Infinity): void {
    const isTick = move.type === "tick";
    // A replay joins ticks in a row into one move, but only up to a limit, which in a duel is the rival's clock. So a
    // run of ticks weighs as one move, and a little more for each tick.
    if (!isTick || !this.hasJustTicked) this.weight += weightOf(move);
    this.weight += ticksIn(move) / Math.min(MAX_TICKS / 2, 2 * (delayTicks - 1));
    this.hasJustTicked = isTick;
    this.played++;
  }

  noteSync(): void {
    this.owedSync = this.refused = undefined;
    this.heard = this.sinceSync = 0;
  }

  save(): SavedSeat {
    const { hasCome, played, weight, clock } = this;
    return { hasCome, played, weight, lag: clock.lag, saysHeld: clock.saysHeld };
  }
}
