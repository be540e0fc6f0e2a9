import type { Tiling } from "../board/geometry.js";
import { pointOf } from "../board/plane.js";
import { fallStepAt, type Gravity } from "../board/terrain.js";
import { distance, pathOf } from "../board/ways.js";
import { lastOf } from "../core/built-ins.js";
import type { GameEvent } from "../core/events.js";
import { clamp } from "../core/numbers.js";
import type { Cell } from "../core/types.js";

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

const keyAt = (col: number, row: number): number => row * 4096 + col;

/** A number for a cell, on the board or near it. */
export function cellKey({ col, row }: Cell): number {
  return keyAt(col, row);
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

/** Calls `visit` with the key of every cell along a path. On a winding board those are too many to make objects of. */
export function walk(path: readonly (readonly Cell[])[], visit: (key: number) => void): void {
  for (const leg of path) {
    leg.forEach((to, n) => {
      const from = leg[n - 1] ?? to;
      const length = n === 0 ? 1 : distance(from, to);
      const across = to.col - from.col;
      const along = to.row - from.row;
      for (let gone = 1; gone <= length; gone++) {
        visit(keyAt(from.col + shareOf(across, gone, length), from.row + shareOf(along, gone, length)));
      }
    });
  }
}

/** The part of `span` that is covered after `gone` of `length` cells. Most ways are straight, and need no division. */
function shareOf(span: number, gone: number, length: number): number {
  if (span === 0) return 0;
  return span === length ? gone : span === -length ? -gone : Math.round((span * gone) / length);
}

export function isFalling({ cause }: GameEvent<"moved">): boolean {
  return cause === "fall" || cause === "drop" || cause === "refill";
}

/**
 * The route of a moved tile. The legs of a wrap already run a cell past their ends. Those of a portal stop on its
 * cells, so each gains a cell to fade in or out on, as does a leg that is only one cell.
 */
export function routeOf(event: GameEvent<"moved">, gravity: Gravity): Route {
  const path = pathOf(event);
  const past = (cell: Cell, by: number): Cell => {
    const step = fallStepAt(gravity, cell);
    return { col: cell.col + by * step.col, row: cell.row + by * step.row };
  };
  return routeThrough(
    path.map((leg, n) => {
      if (leg.length > 1 && !isFalling(event)) return leg;
      const [first = event.from, last = event.to] = [leg[0], lastOf(leg)];
      const way = n > 0 ? [past(first, -1), ...leg] : leg;
      return n < path.length - 1 ? [...way, past(last, 1)] : way;
    }),
  );
}

function spotAlong(points: readonly Cell[], gone: number, alpha: number, tiling: Tiling): Spot {
  let from = points[0] ?? { col: 0, row: 0 };
  for (const to of points) {
    const length = distance(from, to);
    // The first and last stretches run on past their ends, for easings that overshoot.
    if (length > 0 && (gone <= length || to === lastOf(points))) {
      const [a, b] = [pointOf(from, tiling), pointOf(to, tiling)];
      return { x: a.x + ((b.x - a.x) / length) * gone, y: a.y + ((b.y - a.y) / length) * gone, alpha };
    }
    gone -= length;
    from = to;
  }
  return { ...pointOf(from, tiling), alpha };
}

/** Where a tile shows once it has gone so far: in two places while it crosses from leg to leg, and in none if hidden. */
export function spotsOn({ legs, hidden }: Route, gone: number, tiling: Tiling): Spot[] {
  const spots: Spot[] = [];
  for (const [n, { points, start, end }] of legs.entries()) {
    const entered = n > 0 ? gone - start : hidden > 0 ? gone - hidden + 1 : 1;
    const alpha = clamp(Math.min(entered, n < legs.length - 1 ? end - gone : 1));
    if (alpha > 0) spots.push(spotAlong(points, gone - start, alpha, tiling));
  }
  return spots;
}
