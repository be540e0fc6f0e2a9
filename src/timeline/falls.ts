import { fallStepAt } from "../board/terrain.js";
import { pathOf } from "../board/ways.js";
import { lastOf } from "../core/built-ins.js";
import type { GameEvent } from "../core/events.js";
import type { Change } from "./steps.js";
import { isFalling, routeOf, routeThrough, type Route } from "./route.js";
import { book, inPassingOrder, crossingsOn, type Crossing, type Trip } from "./traffic.js";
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
  if (event.type === "spawned") return change.queued !== undefined;
  if (event.type !== "moved" || !isFalling(event)) return false;
  const { from, to, path } = event;
  const step = fallStepAt(change.gravity, from);
  return path !== undefined || (to.col - from.col) * step.col + (to.row - from.row) * step.row > 0;
}

/**
 * Whether a fall goes straight down, where nothing is in its way. A refill from mid-board may have to let others go by.
 */
function isSimple({ event: { from, path }, at, queued, gravity }: Fall): boolean {
  return gravity === "down" && from?.col === at.col && !path && (queued === undefined || from.row + queued === 0);
}

/** A refill waits in a stack that may lie over other tiles, so it is unseen, and in no cell, until it enters. */
function tripOf(fall: Fall, known: Map<number, Crossing> | undefined): Trip & { fall: Fall; route: Route } {
  const { event, gravity, queued: skipped = 0 } = fall;
  const route = event.type === "moved" ? routeOf(event, gravity) : routeThrough(pathOf(event), skipped);
  const crossings = known ? crossingsOn(pathOf(event), skipped, known) : [];
  return { fall, route, crossings, skipped, followers: [], waits: 0 };
}

/**
 * Runs the falls of several steps into one stream. A tile sets off as soon as every cell on its way will be free when
 * it gets there, so slides follow each other closely, and no tile passes through another.
 */
export function planFalls(steps: readonly (readonly Fall[])[]): FallPlan {
  const known = steps.length === 1 && steps.flat().every(isSimple) ? undefined : new Map<number, Crossing>();
  const tiles: FallPlan["tiles"] = new Map();
  const landed = (track: Track): number => {
    const run = lastOf(tiles.get(track)?.runs ?? []);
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
