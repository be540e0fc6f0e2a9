import type { GameEvent } from "../core/events.js";
import type { Cell } from "../core/types.js";
import { clamp } from "./options.js";

/** An unbroken stretch of a route, covering the distances from `start` to `end`. */
interface Leg {
  readonly points: readonly Cell[];
  readonly start: number;
  readonly end: number;
}

/** A way to go. Each leg begins a cell before the last one ends, so a tile enters one as it leaves the other. */
export interface Route {
  readonly legs: readonly Leg[];
  readonly length: number;
  /** How far the tile goes before it can be seen whole; 0 unless it is a refill that waits in a stack. */
  readonly hidden: number;
}

export interface Spot {
  readonly x: number;
  readonly y: number;
  readonly alpha: number;
}

/** A number for a cell, on the board or near it. */
export function cellKey(col: number, row: number): number {
  return row * 4096 + col;
}

/** A diagonal counts as one, so that tiles that slide keep level with those that fall. */
export function distance(a: Cell, b: Cell): number {
  return Math.max(Math.abs(a.col - b.col), Math.abs(a.row - b.row));
}

export function routeThrough(waypoints: readonly (readonly Cell[])[], hidden = 0): Route {
  let end = 1;
  const legs = waypoints.map((points) => {
    const start = end - 1;
    end = points.reduce((sum, point, n) => sum + distance(points[n - 1] ?? point, point), start);
    return { points, start, end };
  });
  return { legs, length: end, hidden };
}

export function pathOf({ from, to, path }: GameEvent<"moved">): readonly (readonly Cell[])[] {
  return path ?? [[from, to]];
}

export function isFalling({ cause }: GameEvent<"moved">): boolean {
  return cause === "fall" || cause === "drop" || cause === "refill";
}

/**
 * A wrap's legs already run a cell past their ends. A portal's stop on its cells, so each gains a cell to fade in or
 * out on, as does a leg that is only one cell.
 */
export function routeOf(event: GameEvent<"moved">): Route {
  const path = pathOf(event);
  return routeThrough(
    path.map((leg, n) => {
      if (leg.length > 1 && !isFalling(event)) return leg;
      const [first = event.from, last = event.to] = [leg[0], leg.at(-1)];
      const way = n > 0 ? [{ col: first.col, row: first.row - 1 }, ...leg] : leg;
      return n < path.length - 1 ? [...way, { col: last.col, row: last.row + 1 }] : way;
    }),
  );
}

function spotAlong(points: readonly Cell[], gone: number, alpha: number): Spot {
  let from = points[0] ?? { col: 0, row: 0 };
  for (const to of points) {
    const length = distance(from, to);
    // The first and last stretches run on past their ends, for easings that overshoot.
    if (length > 0 && (gone <= length || to === points.at(-1))) {
      const x = from.col + ((to.col - from.col) / length) * gone;
      return { x, y: from.row + ((to.row - from.row) / length) * gone, alpha };
    }
    gone -= length;
    from = to;
  }
  return { x: from.col, y: from.row, alpha };
}

/** Where a tile shows once it has gone so far: in two places while it crosses from leg to leg, and in none if hidden. */
export function spotsOn({ legs, hidden }: Route, gone: number): Spot[] {
  const spots: Spot[] = [];
  for (const [n, { points, start, end }] of legs.entries()) {
    const entered = n > 0 ? gone - start : hidden > 0 ? gone - hidden + 1 : 1;
    const alpha = clamp(Math.min(entered, n < legs.length - 1 ? end - gone : 1));
    if (alpha > 0) spots.push(spotAlong(points, gone - start, alpha));
  }
  return spots;
}
