// Cells that a rule may not see: those of the pieces that the player holds, and a level's hidden ones.
import type { Grid } from "../../board/grid.js";
import { BORDER } from "../../board/keys.js";
import { NONE } from "../../core/none.js";
import type { Live } from "./live.js";

export const holdsPieces = (live: Live): boolean => (live.rules.heldCells?.(live).length ?? 0) > 0;

/** Whether a cell holds a piece that a booster, a shuffle or a tile may move. */
export const isMovable = (live: Live, cell: number): boolean =>
  live.grid.canMove(cell) && !live.rules.isReserved?.(live, cell);

/** Runs a rule as if some cells were off the board. */
export function without<Result>({ keys }: Grid, cells: readonly number[] = NONE, rule: () => Result): Result {
  const hidden = cells.map((cell) => keys[cell]!);
  for (const cell of cells) keys[cell] = BORDER;
  try {
    return rule();
  } finally {
    // A big tile that reaches in from outside may have been changed or removed meanwhile.
    for (let place = 0; place < cells.length; place++)
      if (keys[cells[place]!] === BORDER) keys[cells[place]!] = hidden[place]!;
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
