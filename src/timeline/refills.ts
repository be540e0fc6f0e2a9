import { fallStepAt } from "../board/terrain.js";
import { pathOf } from "../board/ways.js";
import type { Cell } from "../core/types.js";
import type { Change } from "./steps.js";
import { cellKey, walk } from "./route.js";

/** The straight stretch by which a refill comes in. A depth is a place along that stretch, in cells. */
interface Approach {
  readonly change: Change;
  /** A key shared by all refills that come along one row or column in one direction. */
  readonly line: string;
  readonly from: number;
  /** The depth at which the refill lands, or first turns. */
  readonly depth: number;
  readonly cellAt: (depth: number) => Cell;
  /** The waypoints from there on. */
  readonly onward: readonly Cell[];
}

/** Empty for a tile that is pushed in, or that comes against gravity. With a gravity map, any row or column will do. */
function approachOf(change: Change): Approach[] {
  const { event, gravity } = change;
  const [[from, ...onward] = []] = event.type === "spawned" && event.cause !== "rise" ? pathOf(event) : [];
  const [to] = onward;
  if (!from || !to) return [];
  const [col, row] = [Math.sign(to.col - from.col), Math.sign(to.row - from.row)];
  const step = fallStepAt(gravity, to);
  const fits = typeof gravity === "string" ? col === step.col && row === step.row : Math.abs(col) + Math.abs(row) === 1;
  if (!fits) return [];
  const depthOf = (cell: Cell): number => cell.col * col + cell.row * row;
  const cellAt = (depth: number): Cell => (col ? { ...from, col: depth * col } : { ...from, row: depth * row });
  const line = [col, row, col ? from.row : from.col].join();
  return [{ change, line, from: depthOf(from), depth: depthOf(to), cellAt, onward }];
}

/**
 * Sets `queued` for each tile that falls in during one step. `pieces` has the cells that hold a piece after it.
 *
 * The lowest tile of a stack starts just above its entry, which tells where that is. A reducer can refill a gap under
 * a tile that hangs in the air. Nothing can fall into such a gap, so its tile is not queued, and appears in place.
 */
export function markEntries(changes: readonly Change[], pieces: ReadonlySet<number>): void {
  const fresh = new Set(changes.filter(({ event }) => event.type === "spawned").map(({ at }) => cellKey(at)));
  const isOpen = (key: number): boolean => fresh.has(key) || !pieces.has(key);
  const isClear = (way: readonly Cell[]): boolean => {
    let isAllOpen = true;
    walk([way], (key) => (isAllOpen &&= isOpen(key)));
    return isAllOpen;
  };
  const stacks = new Map<string, { entry: number; floor: number }>();
  const approaches = changes.flatMap(approachOf).sort((a, b) => b.depth - a.depth || b.from - a.from);
  for (const { change, line, from, depth, cellAt, onward } of approaches) {
    let stack = stacks.get(line);
    if (!stack || depth < stack.entry || from >= stack.entry) {
      stacks.set(line, (stack = { entry: from + 1, floor: from + 1 }));
      while (stack.floor <= depth && isOpen(cellKey(cellAt(stack.floor)))) stack.floor++;
    }
    if (depth < stack.floor && isClear(onward)) change.queued = stack.entry - from;
  }
}
