// What links, paths and users' inputs share: cells are picked in order, by a drag, by clicks or by the keys.
import { pointOf, tilingOf, type Point } from "../../board/plane.js";
import { lastOf } from "../../core/built-ins.js";
import { sameJson } from "../../core/json.js";
import type { Board, Cell } from "../../core/types.js";
import { nearestCell } from "../../gestures/pixels.js";
import type { Gesture } from "../gesture.js";
import type { Playfield } from "../playfield.js";

/** How far the pointer goes before it drags, in tiles. */
const DEAD_ZONE = 0.25;
/** Where a pointer may cut corners, how near to a cell's center it must come, in tiles. */
const NEAR_CENTER = 0.4;
const MOST_SAMPLES = 1000;

export type Trail = readonly Cell[];

/** How one input's trail grows and ends. Points are in tiles, and a cell's is its center. */
interface TrailRules {
  /** The trail after a step to a cell, or the same list if the step is not allowed. */
  readonly extend: (trail: Trail, cell: Cell) => Trail;
  /** The trail once the pointer has gone from one point to another. */
  readonly follow: (trail: Trail, from: Point, to: Point) => Trail;
  readonly finish: (trail: Trail, secondary: boolean) => void;
  /** Whether a click has made the trail whole, so that it needs no further click on its last cell. */
  readonly isComplete?: (trail: Trail) => boolean;
  /**
   * Whether an arrow key is a step. Where a cell has more than four neighbors, the arrows move the cursor and Enter
   * steps.
   */
  readonly stepsByArrows: boolean;
}

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/**
 * The cells that a pointer crosses, so that a quick stroke skips none. If it `cutsCorners`, only those whose centers it
 * passes.
 */
export function cellsCrossed(board: Board, from: Point, to: Point, cutsCorners: boolean): Cell[] {
  const tiling = tilingOf(board);
  const count = Math.min(Math.ceil(5 * distance(from, to)), MOST_SAMPLES);
  const cells: Cell[] = [];
  for (let step = 1; step <= count; step++) {
    const point = { x: from.x + ((to.x - from.x) * step) / count, y: from.y + ((to.y - from.y) * step) / count };
    const cell = nearestCell(point, tiling);
    const isIn = !cutsCorners || distance(point, pointOf(cell, tiling)) <= NEAR_CENTER;
    if (isIn && !sameJson(cell, lastOf(cells))) cells.push(cell);
  }
  return cells;
}

/** A drag plays on release. Clicks pick one cell each, and a second click on the last one plays. */
export function trailGesture(playfield: Playfield, rules: TrailRules): Gesture & { selected(): Cell[] } {
  let trail: Trail = [];
  /** Where the pointer last was, while it drags. */
  let pointer: Point | undefined;

  function cancel(): void {
    [trail, pointer] = [[], undefined];
  }

  function finish(secondary: boolean): void {
    const drawn = trail;
    cancel();
    if (drawn.length > 0) rules.finish(drawn, secondary);
  }

  return {
    help: rules.stepsByArrows
      ? { arrows: "move, draw", space: "begin, finish" }
      : { arrows: "move", space: rules.isComplete ? "pick" : "pick, finish" },
    click(at, secondary) {
      if (sameJson(at, lastOf(trail))) {
        finish(secondary);
        return;
      }
      const next = rules.extend(trail, at);
      trail = next === trail ? rules.extend([], at) : next;
      if (rules.isComplete?.(trail)) finish(secondary);
    },
    goesOnAt(at) {
      if (trail.length === 0) return false;
      return pointer !== undefined || sameJson(at, lastOf(trail)) || rules.extend(trail, at) !== trail;
    },
    pull({ at, over, x, y, dx, dy, tileSize }) {
      const here = { x: x / tileSize - 0.5, y: y / tileSize - 0.5 };
      if (!pointer) {
        if (sameJson(over, at) && Math.hypot(dx, dy) < DEAD_ZONE * tileSize) return "waiting";
        trail = rules.extend([], at);
        if (trail.length === 0) return "done";
        pointer = pointOf(at, tilingOf(playfield.state.board));
      }
      [trail, pointer] = [rules.follow(trail, pointer, here), here];
      return "dragging";
    },
    release: () => finish(false),
    key({ way }) {
      const last = lastOf(trail);
      if (!last || !way || !rules.stepsByArrows) return false;
      const before = trail;
      trail = rules.extend(trail, { col: last.col + way.col, row: last.row + way.row });
      // Taking the key keeps the cursor still, which is right only when the trail has not moved.
      return trail === before;
    },
    rise(lift, rows) {
      trail = trail.map(lift);
      pointer &&= { ...pointer, y: pointer.y - rows };
    },
    cancel,
    selected: () => trail.map((cell) => ({ ...cell })),
  };
}
