import type { Change } from "./cast.js";
import { cellKey } from "./route.js";

/**
 * Sets the `entry` of each tile that falls in during one step. `pieces` has the cells that hold a piece after it.
 *
 * The lowest tile of a stack starts just above its entry, which tells where that is. A reducer can refill a gap under
 * a tile that hangs in the air. Nothing can fall into such a gap, so its tile gets no entry, and appears in place.
 */
export function markEntries(changes: readonly Change[], pieces: ReadonlySet<number>): void {
  const refills = changes.filter(({ event }) => event.type === "spawned").sort((a, b) => b.at.row - a.at.row);
  const fresh = new Set(refills.map(({ at }) => cellKey(at.col, at.row)));
  const stacks = new Map<number, { entry: number; floor: number }>();
  for (const change of refills) {
    const { event, at } = change;
    const from = event.type === "spawned" ? event.from : undefined;
    if (from?.col !== at.col || from.row >= at.row) continue;
    let stack = stacks.get(at.col);
    if (!stack || at.row < stack.entry || from.row >= stack.entry) {
      const isOpen = (row: number): boolean => fresh.has(cellKey(at.col, row)) || !pieces.has(cellKey(at.col, row));
      stacks.set(at.col, (stack = { entry: from.row + 1, floor: from.row + 1 }));
      while (stack.floor <= at.row && isOpen(stack.floor)) stack.floor++;
    }
    if (at.row < stack.floor) change.entry = stack.entry;
  }
}
