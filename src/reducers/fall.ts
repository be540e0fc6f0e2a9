// Falling: along lanes, and from one lane to another by a slide or a portal.
import type { Cause } from "../core/events.js";
import type { Grid } from "../core/grid.js";
import { EMPTY, HOLE } from "../core/keys.js";
import type { Donors, Flow, Lane } from "./flow.js";

/** Adds new pieces to a lane whose own have fallen. */
export type Feed = (lane: Lane) => void;

/** For each piece that has changed lanes in this step and is in no event yet: from where it is to where it was. */
type Hops = Map<number, number>;

/** Emits one event for a piece that hopped to `via`, and fell on from there. */
function logHop(grid: Grid, flow: Flow, hops: Hops, via: number, to: number, cause: Cause): void {
  const from = hops.get(via)!;
  const start = [grid.at(from)];
  const rest = (via === to ? [to] : [via, to]).map((cell) => grid.at(cell));
  grid.logMove(from, to, cause, flow.portals?.has(from) ? [start, rest] : [[...start, ...rest]]);
  hops.delete(via);
}

function compact(grid: Grid, flow: Flow, lane: Lane, cause: Cause, hops: Hops | undefined): void {
  const { keys, rich } = grid;
  // Below what was touched there is no gap, and above it nothing floats on one.
  const lowest = grid.index(0, grid.touched.bottom + 1);
  const highest = grid.index(0, grid.touched.top);
  let gap = -1;
  for (let place = 0; place < lane.length; place++) {
    const cell = lane[place]!;
    if (cell >= lowest) continue;
    const key = keys[cell]!;
    if (key <= HOLE || (rich && grid.isPinned(cell))) gap = -1;
    else if (key === EMPTY) {
      if (cell < highest) return;
      if (gap < 0) gap = place;
    } else if (hops?.has(cell)) {
      const to = gap < 0 ? cell : lane[gap++]!;
      if (to !== cell) grid.carry(cell, to);
      logHop(grid, flow, hops, cell, to, cause);
    } else if (gap >= 0) {
      grid.carry(cell, lane[gap]!);
      grid.logMove(cell, lane[gap++]!, cause);
    }
  }
}

/** Moves one piece into each stretch of free cells, at the highest cell that has a donor. Returns whether any moved. */
function hop(grid: Grid, flow: Flow, donors: Donors, hops: Hops): boolean {
  for (const lane of flow.lanes.flat()) {
    let isFed = false;
    for (let place = lane.length - 1; place >= 0; place--) {
      const cell = lane[place]!;
      if (!grid.isFree(cell)) isFed = grid.canMove(cell);
      else if (!isFed) {
        const donor = donors(cell, (other) => grid.canMove(other) && !hops.has(other));
        if (donor === undefined) continue;
        grid.carry(donor, cell);
        hops.set(cell, donor);
        isFed = true;
      }
    }
  }
  return hops.size > 0;
}

/** Lets pieces fall until none can. Each step takes every piece to the bottom of its lane, and some on to the next. */
export function fall(grid: Grid, flow: Flow, cause: Cause, feed?: Feed): void {
  const hops: Hops | undefined = flow.donors.length > 0 ? new Map() : undefined;
  const { touched } = grid;
  if (hops) grid.touchAll();
  do {
    grid.log?.nextStep();
    for (let col = touched.left; col <= touched.right; col++) {
      for (const lane of flow.lanes[col]!) {
        compact(grid, flow, lane, cause, hops);
        feed?.(lane);
      }
    }
  } while (hops && flow.donors.some((donors) => hop(grid, flow, donors, hops)));
  touched.top = 0;
}
