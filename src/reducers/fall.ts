// Falling: along lanes, through portals and diagonally.
import type { Cause } from "../core/events.js";
import type { Grid, Path } from "../core/grid.js";
import { EMPTY, HOLE } from "../core/keys.js";
import type { Cell } from "../core/types.js";
import type { Flow, Lane } from "./flow.js";

/** Adds new pieces to a lane whose own have fallen. */
export type Feed = (lane: Lane) => void;

/** What a winding fall has to remember. */
interface Winding {
  /** For each piece that has slid in this step and is not yet in an event: from where it is to where it was. */
  readonly slid: Map<number, number>;
  /** Pairs of a piece and a portal. Slides can close a loop, which ends because no pair comes twice. */
  readonly passed: Set<number>;
}

/** Moves a piece down its lane toward place `gap`, and returns the place that it reaches. */
function wind(
  grid: Grid,
  flow: Flow,
  { cells }: Lane,
  place: number,
  gap: number,
  cause: Cause,
  memo: Winding,
): number {
  const from = cells[place]!;
  const slidFrom = memo.slid.get(from);
  let leg: Cell[] = slidFrom === undefined ? [grid.at(from)] : [grid.at(slidFrom), grid.at(from)];
  const path = [leg];
  let legStart = place;
  const endLeg = (): void => {
    if (place !== legStart) leg.push(grid.at(cells[place]!));
  };
  for (; place > gap; place--) {
    if (!flow.portals.has(cells[place]!)) continue;
    const pair = grid.ids[from]! * grid.keys.length + cells[place]!;
    if (memo.passed.has(pair)) break;
    memo.passed.add(pair);
    endLeg();
    legStart = place - 1;
    path.push((leg = [grid.at(cells[legStart]!)]));
  }
  endLeg();
  const to = cells[place]!;
  if (to === from) return place;
  memo.slid.delete(from);
  grid.carry(from, to);
  grid.logMove(slidFrom ?? from, to, cause, slidFrom === undefined && path.length === 1 ? undefined : path);
  return place;
}

function compact(grid: Grid, flow: Flow, lane: Lane, cause: Cause, memo: Winding | undefined): void {
  const { keys, rich, log } = grid;
  const { cells } = lane;
  let gap = -1;
  for (let place = 0; place < cells.length; place++) {
    const cell = cells[place]!;
    const key = keys[cell]!;
    if (key <= HOLE || (rich && grid.isPinned(cell))) gap = -1;
    else if (key === EMPTY) {
      if (gap < 0) gap = place;
    } else if (gap < 0) continue;
    else if (memo) {
      const reached = wind(grid, flow, lane, place, gap, cause, memo);
      gap = reached < place ? reached + 1 : -1;
    } else {
      const to = cells[gap++]!;
      grid.carry(cell, to);
      if (log) grid.logMove(cell, to, cause);
    }
  }
}

/** Slides one piece into each stretch of free cells, at the highest cell that has a donor. */
function slide(grid: Grid, flow: Flow, slid: Map<number, number>): void {
  for (const { cells } of flow.lanes) {
    let fed = false;
    for (let place = cells.length - 1; place >= 0; place--) {
      const cell = cells[place]!;
      if (!grid.isFree(cell)) fed = grid.isMovable(cell) && !flow.portals.has(cell);
      else if (!fed) {
        const donor = flow.donors.get(cell)?.find((other) => grid.isMovable(other) && !slid.has(other));
        if (donor === undefined) continue;
        grid.carry(donor, cell);
        slid.set(cell, donor);
        fed = true;
      }
    }
  }
}

/** One step: every piece of the touched lanes falls as far as it can, and refills follow it. */
function fallStraight(grid: Grid, flow: Flow, cause: Cause, feed: Feed | undefined, memo: Winding | undefined): void {
  const { left, right } = grid.touched;
  for (const lane of flow.lanes) {
    if (lane.col < left) continue;
    if (lane.col > right) break;
    compact(grid, flow, lane, cause, memo);
    feed?.(lane);
  }
}

/** Lets pieces fall until none can, in as many steps as slides and portals need. */
export function fall(grid: Grid, flow: Flow, cause: Cause, feed?: Feed, slides = true): void {
  grid.log?.nextStep();
  if (!flow.winding) {
    fallStraight(grid, flow, cause, feed, undefined);
    return;
  }
  const memo: Winding = { slid: new Map(), passed: new Set() };
  grid.touchAll();
  do {
    for (let spawned = true; spawned;) {
      const { nextId } = grid;
      fallStraight(grid, flow, cause, feed, memo);
      for (const [to, from] of memo.slid) {
        const path: Path | undefined = grid.col(from) === grid.col(to) ? undefined : [[grid.at(from), grid.at(to)]];
        grid.logMove(from, to, cause, path);
      }
      memo.slid.clear();
      grid.log?.nextStep();
      // New pieces stop at a portal, and need another step to go through it.
      spawned = grid.nextId !== nextId && flow.portals.size > 0;
    }
    if (slides) slide(grid, flow, memo.slid);
  } while (memo.slid.size > 0);
}
