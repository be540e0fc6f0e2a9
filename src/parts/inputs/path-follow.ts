// A search for a path that follows only a few tiles, so that boards which differ in the others count as one position.
import { MAX_CELLS } from "../../api/moves.js";
import type { Grid } from "../../board/grid.js";
import { mix } from "../../core/dice.js";
import type { Live } from "../../kernel/live/live.js";
import { stepsOf, type Step } from "./path-rule.js";

/** Where the tiles that are followed lie, each in its place in the list. */
export interface Placement {
  readonly cells: readonly number[];
  /** The same wherever tiles that are alike have only traded places. */
  readonly hash: number;
}

export interface Position<Own extends Placement> extends Step {
  readonly length: number;
  readonly placement: Own;
}

export interface PathSearch<Own extends Placement> {
  /** Cells that the path keeps out of. */
  readonly avoided?: ReadonlySet<number>;
  placementOf(cells: readonly number[]): Own;
  /** How far a position is from what is sought. The nearest is visited first. */
  distanceOf(position: Position<Own>): number;
  /** `hasMoved` says whether the last step has moved a tile that is followed. */
  isFound(position: Position<Own>, hasMoved: boolean): boolean;
}

export const stepsBetween = (grid: Grid, a: number, b: number): number =>
  Math.abs(grid.col(a) - grid.col(b)) + Math.abs(grid.row(a) - grid.row(b));

/** The first position that a search is looking for. Each new position takes 1 off the `effort` that is left. */
export function follow<Own extends Placement>(
  live: Live,
  starts: readonly Position<Own>[],
  search: PathSearch<Own>,
  effort: { left: number },
): Position<Own> | undefined {
  const { grid } = live;
  const steps = live.own(stepsOf);
  const seen = new Set<number>();
  // By distance, those that wait to be visited, and how many of them have been.
  const queues: ({ waiting: Position<Own>[]; next: number } | undefined)[] = [];
  let nearest = Infinity;
  const add = (position: Position<Own>): boolean => {
    const key = position.placement.hash + (mix(position.cell, -1) >>> 0) * 0x10000;
    if (seen.has(key)) return false;
    seen.add(key);
    const distance = search.distanceOf(position);
    (queues[distance] ??= { waiting: [], next: 0 }).waiting.push(position);
    nearest = Math.min(nearest, distance);
    return true;
  };

  starts.forEach(add);
  while (nearest < queues.length && effort.left > 0) {
    const queue = queues[nearest];
    const from = queue?.waiting[queue.next];
    if (!from) {
      nearest++;
      continue;
    }
    queue.next++;
    for (const to of from.length < MAX_CELLS ? steps[from.cell]! : []) {
      if (!grid.canMove(to) || search.avoided?.has(to)) continue;
      const { cells } = from.placement;
      const hasMoved = cells.includes(to) || cells.includes(from.cell);
      const traded = (cell: number): number => (cell === to ? from.cell : cell === from.cell ? to : cell);
      const placement = hasMoved ? search.placementOf(cells.map(traded)) : from.placement;
      const position = { cell: to, before: from, length: from.length + 1, placement };
      if (!add(position)) continue;
      effort.left--;
      if (search.isFound(position, hasMoved)) return position;
    }
  }
  return undefined;
}
