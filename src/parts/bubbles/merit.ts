// How good a board of bubbles looks, for hints and bots.
import { neighborsOf } from "../../board/geometry.js";
import type { Live } from "../../kernel/live/live.js";

/** Less for each bubble, the more so the lower it hangs, and more for each that is beside one of its color. */
export function merit({ grid, rules }: Live): number {
  const { keys } = grid;
  let total = 0;
  for (const cell of rules.cells) {
    if (!grid.hasPiece(cell)) continue;
    const depth = grid.row(cell) / grid.height;
    const hasFellow = neighborsOf(grid, cell).some((other) => keys[other] === keys[cell]);
    total -= (hasFellow ? 1 : 2) + 6 * depth * depth;
  }
  return total;
}
