import type { FullLevel } from "../api/level.js";
import type { Move } from "../api/moves.js";
import type { State } from "../api/state.js";

/**
 * A long `advance` is played in stretches of this length, so that its events are shown at the times that they happened.
 */
export const STRETCH_MS = 100;
/** The most time that one `advance` takes in: an hour. */
export const LONGEST_ADVANCE_MS = 3_600_000;

export const ONE_TICK: Move = { type: "tick", count: 1 };
export const TICK_MS = 1000 / 60;
/** How long a row takes while Down is held. */
export const SOFT_DROP_MS = 2 * TICK_MS;

/** Turns milliseconds into whole ticks, and carries the rest. */
export class Metronome {
  /** In thousandths of a tick, in which whole milliseconds add up exactly. */
  private carried = 0;

  ticksIn(ms: number): number {
    this.carried += ms * 60;
    // The slack keeps frames of 1000 / 60 ms at one tick each.
    const ticks = Math.floor(this.carried / 1000 + 1e-9);
    this.carried -= ticks * 1000;
    return ticks;
  }
}

export function hasClock(state: State): boolean {
  return state.clock !== undefined;
}

export const isPaced = (state: State): boolean => state.isMoving !== undefined;

/** Whether time passes in a game: for its clock, its pace, its time limit or a mechanic. */
export function isRealTime(state: State): boolean {
  return hasClock(state) || state.ticks !== undefined;
}

/** How far across the board the sweep line is. */
export function sweepLineOf(level: FullLevel, { sweep, clock }: State): number | null {
  const ticks = level.clock?.sweepTicks;
  return ticks && clock && sweep !== undefined ? sweep + 1 - clock.sweepIn / ticks : null;
}
