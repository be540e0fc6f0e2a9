import { TICK_MS } from "../../controller/time.js";
import { lastOf } from "../../core/built-ins.js";
import { clamp } from "../../core/numbers.js";
import type { SavedSeat } from "./saved.js";

/** A controller's clock waits while it shows the move that ends a scene, and the glide to the next. */
const SCENE_CHANGE_MS = 5000;

/** The rival's clock has made room for the player's to reach tick `upTo`. The host sent word of that at `since`. */
interface TickGrant {
  readonly upTo: number;
  readonly since: number;
}

/** Compares one player's clock with the host's. */
export class Timekeeper {
  lag: number;
  saysHeld: boolean;
  /** The player's ticks and running time, both since the host was created. */
  private ticks = 0;
  private now = 0;
  /** The grants that the player has yet to use up, oldest first. */
  private grants: TickGrant[] = [];
  private sceneShownAt = 0;
  /** The end of the last excused time. No earlier time may be taken off `lag`, or it could be excused twice. */
  private excusedUntil = 0;

  /**
   * For the first `pardonMs` a lead is ignored, since a guest plays on while its host is down, and then sends it all.
   */
  constructor(
    private readonly graceMs: number,
    saved: SavedSeat,
    private readonly pardonMs: number,
  ) {
    ({ lag: this.lag, saysHeld: this.saysHeld } = saved);
  }

  /** Whether the guest should make up some time. A slow connection alone would not cause this much lag. */
  get isBehind(): boolean {
    return this.lag > this.graceMs / 10;
  }

  get isTooLate(): boolean {
    return this.lag >= this.graceMs;
  }

  wouldBeTooEarly(ticks: number): boolean {
    return this.now >= this.pardonMs && ticks * TICK_MS - this.lag >= this.graceMs;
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
    if (this.now < this.pardonMs) this.lag = Math.max(this.lag, 0);
    while (this.grants[0] && this.grants[0].upTo <= this.ticks) this.grants.shift();
  }

  /**
   * Hears whether the guest had to wait for the rival after its last moves. After a broken connection that word comes
   * late, so it also excuses time that has already passed.
   */
  noteHeld(saysHeld: boolean): void {
    this.saysHeld = saysHeld;
    const from = Math.max(this.grants[0]?.since ?? this.now, this.excusedUntil);
    const until = Math.min(this.heldUntil(), this.now);
    if (until <= from) return;
    this.lag -= clamp(this.lag, 0, until - from);
    this.excusedUntil = until;
  }

  changeScene(): void {
    this.sceneShownAt = this.now + SCENE_CHANGE_MS;
  }

  /** Hears how many more ticks the rival's clock has room for. */
  grant(ticks: number): void {
    const upTo = this.ticks + ticks;
    const known = lastOf(this.grants)?.upTo ?? this.ticks;
    if (upTo > known) this.grants.push({ upTo, since: this.now });
  }

  /**
   * Until when the rival's clock counts as holding the player up. Word of a grant takes time to reach a guest, so a
   * guest that says that it is waiting is believed for half the grace. With no such limit it could stall without end.
   */
  private heldUntil(): number {
    const [oldest] = this.grants;
    if (!oldest) return Infinity;
    return this.saysHeld ? oldest.since + this.graceMs / 2 : 0;
  }
}
