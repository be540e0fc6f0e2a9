// The way of a shot: along its corners at one speed, and then into its cell.
import type { Point } from "../board/plane.js";
import { lastOf } from "../core/built-ins.js";
import { clamp } from "../core/numbers.js";
import type { Spot } from "./route.js";
import type { Stop } from "./types.js";

/** A shot takes as long to settle into its cell as to fly this many tiles. At its full speed it would seem to jump. */
const SETTLING = 2;
/** A shot fades in over this many tiles, since a timeline has to begin with the board as it was. */
const FADING = 0.3;

/** `corners` are those of the shot's center, and `home` is the position of its sprite at rest. */
export function stopsOf(corners: readonly Point[], home: Point): Stop[] {
  let time = 0;
  const stops = corners.map(({ x, y }, n) => {
    const last = corners[n - 1] ?? { x, y };
    time += Math.hypot(x - last.x, y - last.y);
    return { x: x - 0.5, y: y - 0.5, time };
  });
  return [...stops, { ...home, time: time + SETTLING }];
}

export const flightTime = (stops: readonly Stop[]): number => lastOf(stops)?.time ?? 0;

export function spotInFlight(stops: readonly Stop[], progress: number): Spot {
  const time = clamp(progress) * flightTime(stops);
  const from = stops.reduce((passed, stop) => (stop.time <= time ? stop : passed));
  const to = stops.find((stop) => stop.time > time) ?? from;
  const share = to === from ? 0 : (time - from.time) / (to.time - from.time);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share, alpha: clamp(time / FADING) };
}
