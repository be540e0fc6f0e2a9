import { lastOf } from "../core/built-ins.js";
import type { Cell } from "../core/types.js";
import { walk } from "./route.js";

/** A cell that tiles pass through. */
export interface Crossing {
  readonly key: number;
  /** Where the latest trip went from here. Most go the same way, which saves looking it up. */
  next: Crossing | undefined;
  /** When the last tile that was booked through this cell begins to leave. */
  vacated: number;
  /** The trips of the present step that start and end here. */
  starter: Trip | undefined;
  ender: Trip | undefined;
}

/** One tile's way in one step, at one cell for each tick of the clock. */
export interface Trip {
  readonly crossings: readonly Crossing[];
  /** How long after setting off the tile reaches the first of its crossings: 0 unless it is a refill. */
  readonly skipped: number;
  /** The trips that have to wait for this one. `waits` counts those that this one has to wait for. */
  readonly followers: Trip[];
  waits: number;
}

function goesBefore(first: Trip | undefined, second: Trip | undefined): void {
  if (!first || !second || first === second) return;
  first.followers.push(second);
  second.waits++;
}

/**
 * Puts each trip of a step after those that start on its way, and before those that end on it. Most go alone, but slides
 * and portals can close a ring of tiles that all wait for each other. Those go last, as one convoy.
 */
export function inPassingOrder<T extends Trip>(trips: readonly T[]): T[][] {
  const mark = (on: boolean): void => {
    for (const trip of trips) {
      const [first, last] = [trip.crossings[0], lastOf(trip.crossings)];
      if (first && trip.skipped === 0) first.starter = on ? trip : undefined;
      if (last) last.ender = on ? trip : undefined;
    }
  };
  mark(true);
  for (const trip of trips) {
    for (const { starter, ender } of trip.crossings) {
      goesBefore(starter, trip);
      goesBefore(trip, ender);
    }
  }
  mark(false);
  const sorted = trips.filter(({ waits }) => waits === 0);
  for (const { followers } of sorted) for (const next of followers) if (--next.waits === 0) sorted.push(next as T);
  const ring = trips.filter(({ waits }) => waits > 0);
  return [...sorted.map((trip) => [trip]), ...(ring.length > 0 ? [ring] : [])];
}

/** The earliest start, from `ready` on, at which a convoy finds each of its cells free. Books them for that start. */
export function book(convoy: readonly Trip[], ready: number): number {
  let delay = ready;
  for (const { crossings, skipped } of convoy) {
    // A tile may begin to enter a cell just as the one before begins to leave it.
    crossings.forEach(({ vacated }, n) => {
      if (n + skipped > 0) delay = Math.max(delay, vacated - (n + skipped - 1));
    });
  }
  for (const { crossings, skipped } of convoy) {
    crossings.forEach((crossing, n) => (crossing.vacated = Math.max(crossing.vacated, delay + n + skipped)));
  }
  return delay;
}

/** The crossings along a path, less the first `skipped`. `known` keeps one for each cell, for all trips to share. */
export function crossingsOn(
  path: readonly (readonly Cell[])[],
  skipped: number,
  known: Map<number, Crossing>,
): Crossing[] {
  const places: Crossing[] = [];
  let last: Crossing | undefined;
  walk(path, (key) => {
    if (skipped-- > 0) return;
    let crossing = last?.next?.key === key ? last.next : known.get(key);
    if (!crossing)
      known.set(key, (crossing = { key, next: undefined, vacated: 0, starter: undefined, ender: undefined }));
    if (last) last.next = crossing;
    places.push((last = crossing));
  });
  return places;
}
