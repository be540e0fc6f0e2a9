// How good a board of blocks looks, for hints and bots.
import type { Live } from "../../kernel/live/live.js";

/** Less for each filled cell, and for each edge between a filled cell and an empty one: ragged gaps fit few shapes. */
export function merit({ grid, rules }: Live): number {
  let total = 0;
  for (const cell of rules.cells) {
    if (!grid.isFree(cell)) total--;
    else for (const step of grid.geometry.sides[0]) if (!grid.isFree(cell + step)) total--;
  }
  return total;
}
