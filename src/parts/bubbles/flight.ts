// The way of a shot, in diameters. It takes only sums, products, quotients and square roots, which every engine rounds alike.
import type { Move } from "../../api/moves.js";
import type { Grid } from "../../board/grid.js";
import { pointOf, type Point } from "../../board/plane.js";
import type { Board, Cell } from "../../core/types.js";
import { attachedCells } from "./hanging.js";

/** The most that `dx` and `dy` may be, and how many times `dy` that `dx` may be. */
export const MAX_AIM = 10_000;
export const MAX_SLOPE = 12;

/** A shot stops this far from a bubble's center. It is less than 1, so that a shot can pass through a gap of one cell. */
const REACH = 0.85;

export type Aim = Pick<Move<"shoot">, "dx" | "dy">;

interface Spot extends Point {
  readonly cell: number;
}

/** A board as a shot meets it. */
export interface Field {
  readonly width: number;
  readonly launcher: Point;
  /** From the lowest up. */
  readonly bubbles: readonly Spot[];
  /** The empty cells in which a shot can hang, in reading order. */
  readonly openings: readonly Spot[];
}

function centerOf(at: Cell): Point {
  const { x, y } = pointOf(at, "hexRows");
  return { x: x + 0.5, y: y + 0.5 };
}

/** Where a shot starts: midway between the walls, one row below the last. */
export const launcherOf = ({ width, height }: Board): Point => ({
  x: (width + 0.5) / 2,
  y: centerOf({ col: 0, row: height }).y,
});

export function fieldOf(grid: Grid): Field {
  const spots = Array.from(attachedCells(grid))
    .sort((a, b) => a - b)
    .map((cell): Spot => {
      const { x, y } = centerOf(grid.at(cell));
      return { x, y, cell };
    });
  return {
    width: grid.width,
    launcher: launcherOf(grid),
    bubbles: spots.filter(({ cell }) => grid.hasPiece(cell)).reverse(),
    openings: spots.filter(({ cell }) => grid.isFree(cell)),
  };
}

/** How far a shot goes from a point, along a step of length 1, until it touches a bubble: at most `limit`. */
function distanceToBubble({ bubbles }: Field, from: Point, step: Point, limit: number): number {
  for (const bubble of bubbles) {
    if (bubble.y + REACH < from.y + limit * step.y) break;
    const [x, y] = [bubble.x - from.x, bubble.y - from.y];
    const ahead = x * step.x + y * step.y;
    const aside = x * step.y - y * step.x;
    const overlap = REACH * REACH - aside * aside;
    if (ahead > 0 && overlap >= 0) limit = Math.min(limit, Math.max(ahead - Math.sqrt(overlap), 0));
  }
  return limit;
}

/** Where a shot starts, turns back from a wall and stops. */
export function cornersOf(field: Field, { dx, dy }: Aim): Point[] {
  const length = Math.sqrt(dx * dx + dy * dy);
  const corners = [{ ...field.launcher }];
  // Each leg climbs, since no shot is flatter than `MAX_SLOPE`.
  for (let from = field.launcher, step = { x: dx / length, y: dy / length }; ; step = { x: -step.x, y: step.y }) {
    const wall = step.x < 0 ? 0.5 : field.width;
    const toWall = (wall - from.x) / step.x;
    const toCeiling = (0.5 - from.y) / step.y;
    const distance = distanceToBubble(field, from, step, Math.min(toWall, toCeiling));
    const isBounce = distance === toWall && distance < toCeiling;
    from = {
      x: isBounce ? wall : from.x + distance * step.x,
      y: distance === toCeiling ? 0.5 : from.y + distance * step.y,
    };
    corners.push(from);
    if (!isBounce) return corners;
  }
}

/** The cell that a shot takes once it has stopped, if the board has any for it. */
export function targetOf(field: Field, aim: Aim): number | undefined {
  const stop = cornersOf(field, aim).pop()!;
  let nearest: number | undefined;
  let least = Infinity;
  for (const { x, y, cell } of field.openings) {
    const gap = (x - stop.x) * (x - stop.x) + (y - stop.y) * (y - stop.y);
    if (gap < least) [nearest, least] = [cell, gap];
  }
  return nearest;
}
