// When a blast reaches each of its cells, and how it looks on the way.
import { pointOf, tilingOf, type Point } from "../board/plane.js";
import type { GameEvent } from "../core/events.js";
import { clamp } from "../core/numbers.js";
import type { Board } from "../core/types.js";
import { smooth } from "./easings.js";
import { cellKey } from "./route.js";
import { farthestOf, spreadOf, type Target } from "./spread.js";
import type { ActiveBlast, BlastClip, BlastHead, Course } from "./types.js";

// These times are in units of the duration `blast`, so that one option tunes them all, or turns them off.
/** The time for each tile of the way, and the most for the whole way, so that a large board takes no longer. */
const ALONG_LANE = { perTile: 1 / 8, most: 1 };
const AS_RING = { perTile: 1 / 5, most: 1 };
const IN_FLIGHT = { perTile: 1 / 20, most: 0.4 };
/** The least time of a flight, however short its way is. */
const TAKEOFF = 4 / 3;
/** However long a chain is, a flight keeps this share of its time, and so can be followed. */
const QUICKEST_FLIGHT = 0.55;
/** How long a cell shows its hit. */
const GLOW = 1 / 2;

/** A blast laid out in time. */
export interface BlastPlan {
  readonly clip: BlastClip;
  /** When the blast gets to each of its cells and to the firing piece's own, by `cellKey`. */
  readonly arrivals: ReadonlyMap<number, number>;
  /** The latest of the arrivals. */
  readonly landing: number;
}

function timePerTile(targets: readonly Target[], { perTile, most }: typeof AS_RING): number {
  return Math.min(perTile, most / farthestOf(targets));
}

/** `unit` is the duration `blast`, and `haste` the share of the usual time that the blast may take to travel. */
export function planBlast(
  board: Board,
  { tile, partner, at, cells }: GameEvent<"triggered">,
  start: number,
  unit: number,
  haste: number,
): BlastPlan {
  const { swept, lanes, flown } = spreadOf(board, at, cells);
  const sweeping = haste * timePerTile(swept, lanes.length > 0 ? ALONG_LANE : AS_RING);
  const flying = timePerTile(flown, IN_FLIGHT);
  const flightTo = ({ way }: Target): number => Math.max(haste, QUICKEST_FLIGHT) * (TAKEOFF + way * flying);

  const times = new Map([[cellKey(at), 0]]);
  for (const { cell, way } of swept) times.set(cellKey(cell), way * sweeping);
  for (const target of flown) times.set(cellKey(target.cell), flightTo(target));
  const last = Array.from(times.values()).reduce((most, time) => Math.max(most, time));
  const length = Math.max(1, last + GLOW);

  const origin = pointOf(at, tilingOf(board));
  const courseOf = (type: Course["type"], { x, y }: Point, by: Point, time: number): Course => ({
    type,
    from: { x: origin.x + x, y: origin.y + y },
    // Adding 0 turns -0 into 0, as JSON would.
    by: { x: by.x + 0, y: by.y + 0 },
    until: time / length,
  });
  const courses = [
    // A head goes one tile past the end of its lane, and so leaves the board.
    ...lanes.map(({ from, heading: { x, y }, length: way }) =>
      courseOf("line", from, { x: x * (way + 1), y: y * (way + 1) }, (way + 1) * sweeping),
    ),
    ...flown.map((target) => courseOf("flight", { x: 0, y: 0 }, target, flightTo(target))),
  ];
  const shares = cells.map((cell) => (times.get(cellKey(cell)) ?? 0) / length);
  const shot = { tile, ...(partner && { partner }), at, cells };
  times.forEach((time, key) => times.set(key, start + time * unit));
  return {
    clip: { start, end: start + length * unit, shot, arrivals: shares, glow: GLOW / length, courses },
    arrivals: times,
    landing: start + last * unit,
  };
}

function headOn({ type, from, by, until }: Course, share: number): BlastHead {
  const progress = type === "flight" ? smooth(share / until) : share / until;
  return { type, x: from.x + by.x * progress, y: from.y + by.y * progress, angle: Math.atan2(by.y, by.x), progress };
}

/** How a blast looks at `now`, which is within its span. `progress` is already eased. */
export function blastAt(clip: BlastClip, now: number, progress: number): ActiveBlast {
  const { start, end, shot, arrivals, glow, courses } = clip;
  const share = (now - start) / (end - start);
  const reached = shot.cells.flatMap((at, n) => {
    const age = share - (arrivals[n] ?? 0);
    // Rounding must not leave a cell unreached at the very moment of its cue.
    return age > -1e-9 ? { at, progress: clamp(age / glow) } : [];
  });
  const heads = courses.filter(({ until }) => share < until).map((course) => headOn(course, share));
  return { ...shot, progress: clamp(progress), reached, heads };
}
