// Falling: along lanes, and from one lane to another by a slide or a portal.
import type { Grid } from "../board/grid.js";
import { Key } from "../board/keys.js";
import type { Cause } from "../core/events.js";
import type { Donors, Flow, Lane } from "./flow.js";

/** Adds new pieces to a lane whose own have fallen, by its inlets from place `high` down to `low`. */
type Feed = (lane: Lane, low: number, high: number) => void;

export interface Fall {
  readonly grid: Grid;
  readonly flow: Flow;
  readonly cause: Cause;
  readonly feed: Feed | undefined;
  /** The cells into which a piece has come from another lane in this step. `grid.hoppedFrom` says from where. */
  readonly hops: number[];
  readonly canGive: (cell: number) => boolean;
}

/** Takes over a long fall, and looks only where the last step changed something. The result is the same. */
export interface Tracker {
  compact(): void;
  /** Moves pieces by one of the flow's `donors`. */
  hop(way: number): void;
}

/** Emits one event for a piece that hopped to `via`, and fell on from there. */
function logHop({ grid, flow, cause }: Fall, via: number, to: number): void {
  const from = grid.hoppedFrom[via]!;
  const start = grid.at(from);
  const entry = grid.at(via);
  const rest = via === to ? [entry] : (grid.geometry.bentPath?.(grid, entry, via, to)?.[0] ?? [entry, grid.at(to)]);
  grid.logMove(from, to, cause, flow.portals?.has(from) ? [[start], rest] : [[start].concat(rest)]);
}

/** Emits the event for a piece that fell along its lane. */
function logFall({ grid, cause }: Fall, from: number, to: number): void {
  grid.logMove(from, to, cause, grid.geometry.bentPath?.(grid, grid.at(from), from, to));
}

/**
 * Closes the gaps of a lane from place `low` up. Past `high` the lane was at rest, so only what stands right on top of
 * that can follow. Returns the place at which it stopped.
 */
export function compact(fall: Fall, lane: Lane, low: number, high: number): number {
  const { grid } = fall;
  const { keys, isLayered, hoppedFrom } = grid;
  const hasHops = fall.hops.length > 0;
  // Below what was touched there is no gap, and above it nothing floats on one.
  const lowest = grid.index(0, grid.touched.bottom + 1);
  const highest = grid.index(0, grid.touched.top);
  let gap = -1;
  for (let place = low; place < lane.length; place++) {
    const cell = lane[place]!;
    if (cell >= lowest) continue;
    if (place > high && gap < 0) return place;
    const key = keys[cell]!;
    if (key <= Key.Hole || (isLayered && grid.isPinned(cell))) gap = -1;
    else if (key === Key.Empty) {
      if (cell < highest || place > high) return place;
      if (gap < 0) gap = place;
    } else if (hasHops && hoppedFrom[cell] !== 0) {
      const to = gap < 0 ? cell : lane[gap++]!;
      if (to !== cell) grid.carry(cell, to);
      if (grid.log) logHop(fall, cell, to);
    } else if (gap >= 0) {
      grid.carry(cell, lane[gap]!);
      if (grid.log) logFall(fall, cell, lane[gap]!);
      gap++;
    }
  }
  return lane.length;
}

function compactTouched(fall: Fall): void {
  const { touched } = fall.grid;
  for (let col = touched.left; col <= touched.right; col++) {
    const lanes = fall.flow.lanes[col]!;
    for (let index = 0; index < lanes.length; index++) {
      const lane = lanes[index]!;
      compact(fall, lane, 0, lane.length);
      fall.feed?.(lane, 0, lane.length - 1);
    }
  }
}

/**
 * Goes down a lane from place `high` to `low`, and moves one piece into each stretch of free cells, at the highest cell
 * that has a donor. `isFed` is whether a piece is coming from above, and the result is the same for what lies below.
 */
export function hop(fall: Fall, donors: Donors, lane: Lane, high: number, low: number, isFed: boolean): boolean {
  const { grid } = fall;
  for (let place = high; place >= low; place--) {
    const cell = lane[place]!;
    if (!grid.isFree(cell)) isFed = grid.canMove(cell);
    else if (!isFed) {
      const donor = donors(cell, fall.canGive);
      if (donor === undefined) continue;
      grid.carry(donor, cell);
      grid.touch(donor);
      grid.unrest?.disturb(cell);
      grid.hoppedFrom[cell] = donor;
      fall.hops.push(cell);
      isFed = true;
    }
  }
  return isFed;
}

function hopInTouched(fall: Fall, donors: Donors): void {
  const { touched } = fall.grid;
  for (let col = touched.left; col <= touched.right; col++) {
    for (const lane of fall.flow.lanes[col]!) hop(fall, donors, lane, lane.length - 1, 0, false);
  }
}

function forgetHops({ grid, hops }: Fall): void {
  while (hops.length > 0) grid.hoppedFrom[hops.pop()!] = 0;
}

/** Moves pieces by the first of the ways between lanes that has any to give, and returns whether one had. */
function nextHops(fall: Fall, tracker: Tracker | undefined): boolean {
  const { grid, flow, hops } = fall;
  forgetHops(fall);
  if (flow.donors.length === 0 || (!tracker && !grid.keys.includes(Key.Empty))) return false;
  for (let way = 0; way < flow.donors.length && hops.length === 0; way++) {
    if (tracker) tracker.hop(way);
    else hopInTouched(fall, flow.donors[way]!);
  }
  return hops.length > 0;
}

/**
 * Lets pieces fall into the gaps of the touched region until none can. Each step takes every piece to the bottom of its
 * lane, and some on to the next.
 */
export function fall(grid: Grid, flow: Flow, cause: Cause, feed?: Feed): void {
  const canGive = (cell: number): boolean => grid.canMove(cell) && grid.hoppedFrom[cell] === 0;
  const falling: Fall = { grid, flow, cause, feed, hops: [], canGive };
  let tracker: Tracker | undefined;
  let steps = 0;
  if (flow.isTurned) grid.touchAll();
  try {
    do {
      tracker ??= flow.track?.(falling, ++steps);
      grid.log?.nextStep();
      if (tracker) tracker.compact();
      else compactTouched(falling);
      grid.touched.top = 0;
    } while (nextHops(falling, tracker));
  } finally {
    // The hook of a feeder may have thrown.
    forgetHops(falling);
    grid.unrest = undefined;
  }
}
