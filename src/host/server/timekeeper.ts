import { TICK_MS } from "../../controller/time.js";
import { lastOf } from "../../core/built-ins.js";
import { clamp } from "../../timeline/options.js";
import type { SavedSeat } from "./saved.js";

/** A controller's clock waits while it shows the move that ends a scene, and the glide to the next. */
const SCENE_CHANGE_MS = 5000;

/** A tick that the other's clock has made room for, and when the host sent word of that. */
interface Opening {
  readonly upTo: number;
  readonly since: number;
}

/** Holds one player's clock against the host's. */
export class Timekeeper {
  lag: number;
  saysHeld: boolean;
  /** The player's ticks and running time, both since this was made. */
  private ticks = 0;
  private now = 0;
  /** Those that the player has yet to use up, oldest first. */
  private openings: Opening[] = [];
  private sceneShownAt = 0;
  /** The end of the last time that did not count. None before it may be taken off again. */
  private excusedUntil = 0;

  /** For `pardon` milliseconds a lead is overlooked. A guest plays on while its host is down, and sends all that at once. */
  constructor(
    private readonly graceMs: number,
    saved: SavedSeat,
    private readonly pardon: number,
  ) {
    ({ lag: this.lag, saysHeld: this.saysHeld } = saved);
  }

  /** Whether the guest should make up some time. No line is slow enough to account for this much. */
  get isBehind(): boolean {
    return this.lag > this.graceMs / 10;
  }

  get isTooLate(): boolean {
    return this.lag >= this.graceMs;
  }

  wouldBeTooEarly(ticks: number): boolean {
    return this.now >= this.pardon && ticks * TICK_MS - this.lag >= this.graceMs;
  }

  /** Hears of time in which the player's game was running. */
  pass(ms: number): void {
    const excused = clamp(Math.max(this.heldUntil(), this.sceneShownAt) - this.now, 0, ms);
    if (excused > 0) this.excusedUntil = this.now + excused;
    // Time that does not count against a player still uses up a lead.
    this.lag = Math.max(this.lag + ms - excused, Math.min(this.lag + ms, 0));
    this.now += ms;
  }

  play(ticks: number): void {
    this.ticks += ticks;
    this.lag -= ticks * TICK_MS;
    if (this.now < this.pardon) this.lag = Math.max(this.lag, 0);
    while (this.openings[0] && this.openings[0].upTo <= this.ticks) this.openings.shift();
  }

  /** Hears whether the guest had to stop after its last moves. Over a cut line that comes late, so it also counts backward. */
  noteHeld(saysHeld: boolean): void {
    this.saysHeld = saysHeld;
    const from = Math.max(this.openings[0]?.since ?? this.now, this.excusedUntil);
    const until = Math.min(this.heldUntil(), this.now);
    if (until <= from) return;
    this.lag -= clamp(this.lag, 0, until - from);
    this.excusedUntil = until;
  }

  changeScene(): void {
    this.sceneShownAt = this.now + SCENE_CHANGE_MS;
  }

  /** Hears how many more ticks the other's clock has room for. */
  allow(ticks: number): void {
    const upTo = this.ticks + ticks;
    const known = lastOf(this.openings)?.upTo ?? this.ticks;
    if (upTo > known) this.openings.push({ upTo, since: this.now });
  }

  /**
   * Until when the other's clock holds the player up. Word of an opening takes time to reach a guest, so one that
   * says that it has stopped is believed for a while longer: but only for a while, or it could stall without end.
   */
  private heldUntil(): number {
    const [oldest] = this.openings;
    if (!oldest) return Infinity;
    return this.saysHeld ? oldest.since + this.graceMs / 2 : 0;
  }
}
