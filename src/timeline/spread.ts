// How a blast gets to its cells, judged only from where they lie. So a user's own kind looks like a similar built-in.
import { contains, isHole } from "../board/board.js";
import type { Tiling } from "../board/geometry.js";
import { cellUnder, pointOf, tilingOf, type Point } from "../board/plane.js";
import type { Board, Cell } from "../core/types.js";
import { cellKey } from "./route.js";

/** A cell of a blast, at `x` and `y` from where it fires. */
export interface Target extends Point {
  readonly cell: Cell;
  /** How far the blast goes to get there, in tiles. */
  readonly way: number;
}

/** A straight run. `from` is measured from where the blast fires, and `heading` is one tile long. */
export interface Lane {
  readonly from: Point;
  readonly heading: Point;
  length: number;
}

export interface Spread {
  /** The cells that the blast reaches through its other cells: along `lanes` or, with none, as a widening ring. */
  readonly swept: readonly Target[];
  readonly lanes: readonly Lane[];
  /** The cells that something has to fly to. */
  readonly flown: readonly Target[];
}

/** This many targets may lie beside a piece by chance, as those of a school of fish may. */
const FEW = 3;
const SLACK = 1e-6;

const bothWays = (...headings: Point[]): Point[] =>
  headings.flatMap(({ x, y }) => [
    { x, y },
    { x: -x, y: -y },
  ]);

function axesOf(tiling: Tiling, withDiagonals: boolean): Point[] {
  const [row, column] = [
    { x: 1, y: 0 },
    { x: 0, y: 1 },
  ];
  const mirrored = ({ x, y }: Point): Point[] => [
    { x, y },
    { x, y: -y },
  ];
  if (tiling === "hex") return bothWays(column, ...mirrored(pointOf({ col: 1, row: 0 }, tiling)));
  if (tiling === "hexRows") return bothWays(row, ...mirrored(pointOf({ col: 0, row: 1 }, tiling)));
  return bothWays(row, column, ...(withDiagonals ? mirrored({ x: Math.SQRT1_2, y: Math.SQRT1_2 }) : []));
}

export const farthestOf = (targets: readonly Target[]): number =>
  targets.reduce((most, { way }) => Math.max(most, way), 0);

/** Puts each target on a lane along one of the axes, unless one lies more than `margin` tiles beside them all. */
function inLanes(
  targets: readonly Target[],
  axes: readonly Point[],
  margin: number,
): Omit<Spread, "flown"> | undefined {
  const lanes = new Map<number, Lane>();
  const swept: Target[] = [];
  for (const target of targets) {
    const along = ({ x, y }: Point): number => x * target.x + y * target.y;
    const heading = axes.reduce((best, axis) => (along(axis) > along(best) + SLACK ? axis : best));
    const aside = heading.x * target.y - heading.y * target.x;
    if (Math.abs(aside) > margin + SLACK) return undefined;
    const key = axes.indexOf(heading) + axes.length * Math.round(aside);
    const lane = lanes.get(key) ?? { from: { x: -heading.y * aside, y: heading.x * aside }, heading, length: 0 };
    lane.length = Math.max(lane.length, along(heading));
    lanes.set(key, lane);
    swept.push({ ...target, way: along(heading) });
  }
  return { swept, lanes: Array.from(lanes.values()) };
}

const isStraight = (lanes: readonly Lane[]): boolean =>
  lanes.every(({ heading }) => lanes.every((other) => heading.x * other.heading.y === heading.y * other.heading.x));

function sweepOf(targets: readonly Target[], tiling: Tiling): Omit<Spread, "flown"> {
  const farthest = farthestOf(targets);
  const thin = inLanes(targets, axesOf(tiling, true), 0);
  // In a small area every cell lies on an axis or beside one, so only a blast that reaches farther counts as lines.
  if (thin && (farthest > 1.5 || isStraight(thin.lanes))) return thin;
  const wide = farthest > 3 + SLACK ? inLanes(targets, axesOf(tiling, false), 1) : undefined;
  return wide ?? { swept: targets, lanes: [] };
}

/** Sorts a blast's cells into swept and flown ones. `at`, where it fires, is in neither. */
export function spreadOf(board: Board, at: Cell, cells: readonly Cell[]): Spread {
  const tiling = tilingOf(board);
  const origin = pointOf(at, tiling);
  const keys = new Set(cells.map(cellKey));
  const hitsOwnCell = keys.has(cellKey(at));
  keys.add(cellKey(at));

  /** Whether the cell at an offset is the blast's, or `undefined` if the board has none there. */
  function isHit({ x, y }: Point): boolean | undefined {
    const cell = cellUnder({ x: origin.x + 0.5 + x, y: origin.y + 0.5 + y }, tiling);
    return keys.has(cellKey(cell)) || (contains(board, cell) && !isHole(board, cell) ? false : undefined);
  }

  /** Whether the last cell on the way to a target is the blast's too. Holes do not stop a blast. */
  function isJoined({ x, y, way }: Target): boolean {
    for (let left = way - 1; left > 0; left--) {
      const answer = isHit({ x: (x * left) / way, y: (y * left) / way });
      if (answer !== undefined) return answer;
    }
    return true;
  }

  const [joined, apart]: [Target[], Target[]] = [[], []];
  for (const cell of cells) {
    const point = pointOf(cell, tiling);
    const [x, y] = [point.x - origin.x, point.y - origin.y];
    const target = { cell, x, y, way: Math.sqrt(x * x + y * y) };
    if (target.way > 0) (isJoined(target) ? joined : apart).push(target);
  }
  const surrounds = joined.length > 1 && axesOf(tiling, false).every((side) => isHit(side) !== false);
  // Of cells that are strewn over the board, some are joined by chance.
  const sweeps = ((hitsOwnCell || surrounds) && apart.length === 0) || joined.length > Math.max(FEW, 2 * apart.length);
  return sweeps ? { ...sweepOf(joined, tiling), flown: apart } : { swept: [], lanes: [], flown: [...joined, ...apart] };
}
