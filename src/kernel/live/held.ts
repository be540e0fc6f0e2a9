// Cells that a rule may not see: those of the pieces that the player holds, and a level's hidden ones.
import type { Grid } from "../../board/grid.js";
import { BORDER } from "../../board/keys.js";
import { NONE } from "../../core/none.js";
import type { Live } from "./live.js";

export const holdsPieces = (live: Live): boolean => (live.rules.heldCells?.(live).length ?? 0) > 0;

/** Runs a rule as if some cells were off the board. */
export function without<Result>({ keys }: Grid, cells: readonly number[] = NONE, rule: () => Result): Result {
  const hidden = cells.map((cell) => keys[cell]!);
  for (const cell of cells) keys[cell] = BORDER;
  try {
    return rule();
  } finally {
    for (let place = 0; place < cells.length; place++) keys[cells[place]!] = hidden[place]!;
  }
}

/** Runs a rule with the pieces that the player holds hidden, so that nothing matches, hits or moves them. */
export function withoutHeld<Result>(live: Live, rule: () => Result): Result {
  return without(live.grid, live.rules.heldCells?.(live), rule);
}

/** Runs a rule that matches or hits. */
export function withoutHidden<Result>(live: Live, rule: (live: Live) => Result): Result {
  const { hiddenCells } = live.rules;
  return hiddenCells ? without(live.grid, hiddenCells, () => rule(live)) : rule(live);
}
