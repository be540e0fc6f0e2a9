// What a link that closes a loop encloses, and the goal that counts such links.
import { lastOf } from "../../core/built-ins.js";
import { conflict, type Problem } from "../../core/problems.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import { changeGoal } from "../../kernel/live/goals.js";
import type { Live } from "../../kernel/live/live.js";
import type { GridMatch } from "../../reducers/shapes.js";
import { lendMatch } from "../layers/lend.js";

type Point = readonly [x: number, y: number];

/** How often a closed line goes around a point that is not on it, counted by where it crosses a ray from there. */
function windingAround([x, y]: Point, line: readonly Point[]): number {
  let winding = 0;
  for (let place = 1; place < line.length; place++) {
    const [[fromX, fromY], [toX, toY]] = [line[place - 1]!, line[place]!];
    const way = Number(toY > y) - Number(fromY > y);
    if (way * ((toX - fromX) * (y - fromY) - (toY - fromY) * (x - fromX)) > 0) winding += way;
  }
  return winding;
}

/** The cells whose centers the closed part of a link goes around. Its tail encloses nothing, but may lie inside. */
export function cellsInside({ layout, cells }: Rules, link: readonly number[]): number[] {
  const ring = link.slice(link.indexOf(lastOf(link)!));
  const { zigzag, inRow } = layout.geometry;
  const centerOf = (cell: number): Point => {
    const { col, row } = layout.at(cell);
    // Halves are exact, where the true places of hexes would be rounded.
    const lean = cell & zigzag ? 0.5 : 0;
    return zigzag === inRow ? [col, row + lean] : [col + lean, row];
  };
  const line = ring.map(centerOf);
  return Array.from(cells).filter((cell) => windingAround(centerOf(cell), line) !== 0 && !ring.includes(cell));
}

/** Adds `loop` to the event of a match that has one, and counts it toward the goals. */
export function reportLoop(live: Live, match: GridMatch): void {
  if (!match.inside) return;
  const { log } = live.grid;
  if (log) Object.assign(log.events[log.source]!, { loop: lendMatch(live, match).loop });
  live.saved.goals.forEach(({ loops }, index) => loops && changeGoal(live, index, -1, 0));
}

export function* loopGoalProblems({ level }: Rules): Generator<Problem> {
  for (const [index, { loops, name, kind, color, count }] of level.goals.entries()) {
    if (!loops || (count !== undefined && (name ?? kind ?? color) === undefined)) continue;
    yield conflict(["goals", index], `goals[${index}]: loops go with a count, and no name, kind or color`);
  }
}
