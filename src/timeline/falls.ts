import type { GameEvent } from "../core/events.js";
import type { Board, Cell } from "../core/types.js";
import type { Change } from "./cast.js";
import { cellKey, distance, pathOf, type Route, routeOf, routeThrough } from "./route.js";
import type { Run, Track } from "./types.js";

export type Fall = Change<GameEvent<"moved" | "spawned">>;

/** When tiles set off, on a clock that counts cells fallen. Every tile in motion has the speed of that clock. */
export interface FallPlan {
  readonly tiles: Map<Track, { last: Fall; runs: Run[] }>;
  /** When the first tile of each step sets off. */
  readonly delays: number[];
  /** When the last tile lands. */
  readonly reach: number;
}

interface Trip {
  readonly fall: Fall;
  readonly route: Route;
  /** The cells that it is seen in, as keys. It reaches the first of them `skipped` cells after setting off. */
  readonly cells: number[];
  readonly skipped: number;
}

export function isFall(change: Change): change is Fall {
  const { event } = change;
  if (event.type === "spawned") return change.entry !== undefined;
  if (event.type !== "moved" || (event.cause !== "fall" && event.cause !== "drop" && event.cause !== "refill")) {
    return false;
  }
  return event.path !== undefined || event.from.row < event.to.row;
}

/** Nothing is ever in the way of such falls. A refill from mid-board may have to let tiles from above go by. */
function isSimple({ event, at, entry = 0 }: Fall): boolean {
  return event.from?.col === at.col && !("path" in event) && entry === 0;
}

function cellsOn(path: readonly (readonly Cell[])[]): number[] {
  const cells: number[] = [];
  for (const leg of path) {
    for (const [n, to] of leg.entries()) {
      const from = leg[n - 1];
      if (!from) cells.push(cellKey(to.col, to.row));
      for (let length = distance(from ?? to, to), left = length - 1; from && left >= 0; left--) {
        const back = (end: number, start: number): number => Math.round(end + ((start - end) * left) / length);
        cells.push(cellKey(back(to.col, from.col), back(to.row, from.row)));
      }
    }
  }
  return cells;
}

/** A refill waits in a stack that may lie over other tiles, so it is unseen, and in no cell, until it enters. */
function tripOf(board: Board, fall: Fall, traced: boolean): Trip {
  const { event, at, entry = 0 } = fall;
  if (event.type === "moved") {
    return { fall, route: routeOf(board, event), cells: traced ? cellsOn(pathOf(event)) : [], skipped: 0 };
  }
  const from = event.from ?? at;
  const skipped = entry - from.row;
  const cells = traced ? cellsOn([[{ col: at.col, row: entry }, at]]) : [];
  return { fall, route: routeThrough([[from, at]], skipped), cells, skipped };
}

/** Puts each trip after those that start on its way, and before those that end on it. */
function inPassingOrder(trips: readonly Trip[]): Trip[] {
  const starts = new Map(trips.filter(({ skipped }) => skipped === 0).map((trip) => [trip.cells[0], trip]));
  const ends = new Map(trips.map((trip) => [trip.cells.at(-1), trip]));
  const followers = new Map(trips.map((trip) => [trip, [] as Trip[]]));
  const waits = new Map<Trip, number>();
  const order = (first?: Trip, second?: Trip): void => {
    if (!first || !second || first.fall.track === second.fall.track) return;
    followers.get(first)?.push(second);
    waits.set(second, (waits.get(second) ?? 0) + 1);
  };
  for (const trip of trips) {
    for (const cell of trip.cells) {
      order(starts.get(cell), trip);
      order(trip, ends.get(cell));
    }
  }
  const sorted = trips.filter((trip) => !waits.has(trip));
  for (const trip of sorted) {
    for (const next of followers.get(trip) ?? []) {
      const left = (waits.get(next) ?? 0) - 1;
      waits.set(next, left);
      if (left === 0) sorted.push(next);
    }
  }
  // Portals can close a ring of tiles that all wait for each other. Those set off as they come.
  return [...sorted, ...trips.filter((trip) => (waits.get(trip) ?? 0) > 0)];
}

/**
 * Runs the falls of several steps into one stream. A tile sets off as soon as every cell on its way will be free when
 * it gets there, so slides follow each other closely, and no tile passes through another.
 */
export function planFalls(board: Board, steps: readonly (readonly Fall[])[]): FallPlan {
  const traced = steps.length > 1 || !steps.flat().every(isSimple);
  const tiles: FallPlan["tiles"] = new Map();
  const vacated = new Map<number, number>();
  let reach = 0;
  const delays = steps.map((falls) => {
    const trips = falls.map((fall) => tripOf(board, fall, traced));
    let earliest = Infinity;
    for (const { fall, route, cells, skipped } of traced ? inPassingOrder(trips) : trips) {
      const runs = tiles.get(fall.track)?.runs ?? [];
      const before = runs.at(-1);
      let delay = before ? before.delay + before.route.length : 0;
      for (const [n, cell] of cells.entries()) {
        if (n + skipped > 0) delay = Math.max(delay, (vacated.get(cell) ?? 0) - (n + skipped - 1));
      }
      for (const [n, cell] of cells.entries()) vacated.set(cell, delay + n + skipped);
      runs.push({ delay, route });
      tiles.set(fall.track, { last: fall, runs });
      earliest = Math.min(earliest, delay);
      reach = Math.max(reach, delay + route.length);
    }
    return earliest;
  });
  return { tiles, delays, reach };
}
