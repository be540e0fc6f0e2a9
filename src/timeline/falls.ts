import type { GameEvent } from "../core/events.js";
import type { Change } from "./cast.js";
import { isFalling, pathOf, type Route, routeOf, routeThrough } from "./route.js";
import { book, inPassingOrder, type Place, placesOn, type Trip } from "./traffic.js";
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

export function isFall(change: Change): change is Fall {
  const { event } = change;
  if (event.type === "spawned") return change.entry !== undefined;
  return event.type === "moved" && isFalling(event) && (event.path !== undefined || event.from.row < event.to.row);
}

/** Nothing is ever in the way of such falls. A refill from mid-board may have to let tiles from above go by. */
function isSimple({ event, at, entry = 0 }: Fall): boolean {
  return event.from?.col === at.col && !("path" in event) && entry === 0;
}

/** A refill waits in a stack that may lie over other tiles, so it is unseen, and in no cell, until it enters. */
function tripOf(fall: Fall, known: Map<number, Place> | undefined): Trip & { fall: Fall; route: Route } {
  const { event, at, entry = 0 } = fall;
  const from = event.from ?? at;
  const moves = event.type === "moved";
  const skipped = moves ? 0 : entry - from.row;
  const route = moves ? routeOf(event) : routeThrough([[from, at]], skipped);
  const places = known ? placesOn(moves ? pathOf(event) : [[{ col: at.col, row: entry }, at]], known) : [];
  return { fall, route, places, skipped, followers: [], waits: 0 };
}

/**
 * Runs the falls of several steps into one stream. A tile sets off as soon as every cell on its way will be free when
 * it gets there, so slides follow each other closely, and no tile passes through another.
 */
export function planFalls(steps: readonly (readonly Fall[])[]): FallPlan {
  const known = steps.length === 1 && steps.flat().every(isSimple) ? undefined : new Map<number, Place>();
  const tiles: FallPlan["tiles"] = new Map();
  const landed = (track: Track): number => {
    const run = tiles.get(track)?.runs.at(-1);
    return run ? run.delay + run.route.length : 0;
  };
  let reach = 0;
  const delays = steps.map((falls) => {
    let earliest = Infinity;
    for (const convoy of inPassingOrder(falls.map((fall) => tripOf(fall, known)))) {
      const ready = convoy.reduce((latest, { fall }) => Math.max(latest, landed(fall.track)), 0);
      const delay = book(convoy, ready);
      for (const { fall, route } of convoy) {
        const runs = tiles.get(fall.track)?.runs ?? [];
        runs.push({ delay, route });
        tiles.set(fall.track, { last: fall, runs });
        reach = Math.max(reach, delay + route.length);
      }
      earliest = Math.min(earliest, delay);
    }
    return earliest;
  });
  return { tiles, delays, reach };
}
