// Falling: along lanes, and from one lane to another by a slide or a portal.
import { bendsOf, bentPath } from "../board/geometry.js";
import type { Grid } from "../board/grid.js";
import { EMPTY, HOLE } from "../board/keys.js";
import type { Cause } from "../core/events.js";
import type { Donors, Flow, Lane } from "./flow.js";

/** Adds new pieces to a lane whose own have fallen. */
type Feed = (lane: Lane) => void;

/** For each piece that has changed lanes in this step and is in no event yet: from where it is to where it was. */
type Hops = Map<number, number>;

/** Emits one event for a piece that hopped to `via`, and fell on from there. */
function logHop(grid: Grid, flow: Flow, hops: Hops, via: number, to: number, cause: Cause): void {
  const from = hops.get(via)!;
  const start = [grid.at(from)];
  const rest = via === to ? [grid.at(to)] : [grid.at(via), ...bendsOf(grid, via, to), grid.at(to)];
  grid.logMove(from, to, cause, flow.portals?.has(from) ? [start, rest] : [[...start, ...rest]]);
  hops.delete(via);
}

/** Emits the event for a piece that fell along its lane. */
function logFall(grid: Grid, from: number, to: number, cause: Cause): void {
  grid.logMove(from, to, cause, grid.geometry.bends && bentPath(grid, grid.at(from), from, to));
}

function compact(grid: Grid, flow: Flow, lane: Lane, cause: Cause, hops: Hops | undefined): void {
  const { keys, isLayered } = grid;
  // Below what was touched there is no gap, and above it nothing floats on one.
  const lowest = grid.index(0, grid.touched.bottom + 1);
  const highest = grid.index(0, grid.touched.top);
  let gap = -1;
  for (let place = 0; place < lane.length; place++) {
    const cell = lane[place]!;
    if (cell >= lowest) continue;
    const key = keys[cell]!;
    if (key <= HOLE || (isLayered && grid.isPinned(cell))) gap = -1;
    else if (key === EMPTY) {
      if (cell < highest) return;
      if (gap < 0) gap = place;
    } else if (hops?.has(cell)) {
      const to = gap < 0 ? cell : lane[gap++]!;
      if (to !== cell) grid.carry(cell, to);
      logHop(grid, flow, hops, cell, to, cause);
    } else if (gap >= 0) {
      grid.carry(cell, lane[gap]!);
      if (grid.log) logFall(grid, cell, lane[gap]!, cause);
      gap++;
    }
  }
}

/** Moves one piece into each stretch of free cells, at the highest cell that has a donor. Returns whether any moved. */
function hop(grid: Grid, flow: Flow, donors: Donors, hops: Hops): boolean {
  const { touched } = grid;
  const canGive = (other: number): boolean => grid.canMove(other) && !hops.has(other);
  for (let col = touched.left; col <= touched.right; col++) {
    for (const lane of flow.lanes[col]!) {
      let isFed = false;
      for (let place = lane.length - 1; place >= 0; place--) {
        const cell = lane[place]!;
        if (!grid.isFree(cell)) isFed = grid.canMove(cell);
        else if (!isFed) {
          const donor = donors(cell, canGive);
          if (donor === undefined) continue;
          grid.carry(donor, cell);
          grid.touch(donor);
          hops.set(cell, donor);
          isFed = true;
        }
      }
    }
  }
  return hops.size > 0;
}

/** Moves pieces by the first of the ways between lanes that has any to give. */
function nextHops(grid: Grid, flow: Flow): Hops | undefined {
  if (flow.donors.length === 0 || !grid.keys.includes(EMPTY)) return undefined;
  const hops: Hops = new Map();
  return flow.donors.some((donors) => hop(grid, flow, donors, hops)) ? hops : undefined;
}

/**
 * Lets pieces fall into the gaps of the touched region until none can. Each step takes every piece to the bottom of its
 * lane, and some on to the next.
 */
export function fall(grid: Grid, flow: Flow, cause: Cause, feed?: Feed): void {
  const { touched } = grid;
  let hops: Hops | undefined;
  if (flow.isTurned) grid.touchAll();
  do {
    grid.log?.nextStep();
    for (let col = touched.left; col <= touched.right; col++) {
      const lanes = flow.lanes[col]!;
      for (let place = 0; place < lanes.length; place++) {
        compact(grid, flow, lanes[place]!, cause, hops);
        feed?.(lanes[place]!);
      }
    }
    touched.top = 0;
    hops = nextHops(grid, flow);
  } while (hops);
}
