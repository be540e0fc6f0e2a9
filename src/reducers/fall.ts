// Falling: along lanes, and from one lane to another by a slide or a portal.
import { bendsOf, bentPath } from "../board/geometry.js";
import type { Grid } from "../board/grid.js";
import { EMPTY, HOLE } from "../board/keys.js";
import type { Cause } from "../core/events.js";
import type { Donors, Flow, Lane } from "./flow.js";
import { Unrest, type Stretches } from "./unrest.js";

/** Most falls are over within this many steps, which cost less than setting out to keep track of what changes. */
const SHORT_FALL = 32;

/** Adds new pieces to a lane whose own have fallen, by its inlets from place `high` down to `low`. */
type Feed = (lane: Lane, low: number, high: number) => void;

interface Fall {
  readonly grid: Grid;
  readonly flow: Flow;
  readonly cause: Cause;
  readonly feed: Feed | undefined;
  /** The cells into which a piece has come from another lane in this step. `grid.hoppedFrom` says from where. */
  readonly hops: number[];
  readonly canGive: (cell: number) => boolean;
}

/** Emits one event for a piece that hopped to `via`, and fell on from there. */
function logHop({ grid, flow, cause }: Fall, via: number, to: number): void {
  const from = grid.hoppedFrom[via]!;
  const start = [grid.at(from)];
  const rest = via === to ? [grid.at(to)] : [grid.at(via)].concat(bendsOf(grid, via, to), grid.at(to));
  grid.logMove(from, to, cause, flow.portals?.has(from) ? [start, rest] : [start.concat(rest)]);
}

/** Emits the event for a piece that fell along its lane. */
function logFall({ grid, cause }: Fall, from: number, to: number): void {
  grid.logMove(from, to, cause, grid.geometry.bends && bentPath(grid, grid.at(from), from, to));
}

/**
 * Closes the gaps of a lane from place `low` up. Past `high` the lane was at rest, so only what stands right on top of
 * that can follow. Returns the place at which it stopped.
 */
function compact(fall: Fall, lane: Lane, low: number, high: number): number {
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
    if (key <= HOLE || (isLayered && grid.isPinned(cell))) gap = -1;
    else if (key === EMPTY) {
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

function compactUnrest(fall: Fall, unrest: Unrest): void {
  const { lanes, toCompact } = unrest;
  toCompact.drain((index, low, high) => {
    const lane = lanes[index]!;
    while (low > 0 && fall.grid.isFree(lane[low - 1]!)) low--;
    const end = compact(fall, lane, low, high);
    fall.feed?.(lane, low, end - 1);
    // The hook of a feeder may have changed the lane further down.
    if (toCompact.lows[index]! < low) fall.feed?.(lane, 0, low - 1);
    for (let place = low; place < end; place++) unrest.revisit(lane[place]!);
  });
}

/**
 * Goes down a lane from place `high` to `low`, and moves one piece into each stretch of free cells, at the highest cell
 * that has a donor. `isFed` is whether a piece is coming from above, and the result is the same for what lies below.
 */
function hop(fall: Fall, donors: Donors, lane: Lane, high: number, low: number, isFed: boolean): boolean {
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

function hopInUnrest(fall: Fall, donors: Donors, lanes: readonly Lane[], toHop: Stretches): void {
  toHop.drain((index, low, high) => {
    const lane = lanes[index]!;
    let isFed = high + 1 < lane.length && fall.grid.canMove(lane[high + 1]!);
    // A lane that turns can be its own donor, and so get a new gap further down.
    for (; low <= high; high = low - 1, low = toHop.lows[index]!) isFed = hop(fall, donors, lane, high, low, isFed);
  });
}

function forgetHops({ grid, hops }: Fall): void {
  while (hops.length > 0) grid.hoppedFrom[hops.pop()!] = 0;
}

/** Moves pieces by the first of the ways between lanes that has any to give, and returns whether one had. */
function nextHops(fall: Fall, unrest: Unrest | undefined): boolean {
  const { grid, flow, hops } = fall;
  forgetHops(fall);
  if (flow.donors.length === 0 || (!unrest && !grid.keys.includes(EMPTY))) return false;
  for (let way = 0; way < flow.donors.length && hops.length === 0; way++) {
    if (unrest) hopInUnrest(fall, flow.donors[way]!, unrest.lanes, unrest.toHop[way]!);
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
  let unrest: Unrest | undefined;
  let steps = 0;
  if (flow.isTurned) grid.touchAll();
  try {
    do {
      if (++steps === SHORT_FALL) grid.unrest = unrest = new Unrest(grid, flow);
      grid.log?.nextStep();
      if (unrest) compactUnrest(falling, unrest);
      else compactTouched(falling);
      grid.touched.top = 0;
    } while (nextHops(falling, unrest));
  } finally {
    // The hook of a feeder may have thrown.
    forgetHops(falling);
    grid.unrest = undefined;
  }
}
