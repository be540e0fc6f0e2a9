// A mask shuts cells off from a rule. It marks their keys and keeps what they say, so masks may overlap.
import type { Cell } from "../core/types.js";
import type { Grid } from "./grid.js";
import { Key } from "./keys.js";

/** It takes any key below the border's, and rules treat every such cell as off the board. */
const MARK = 64;

const isMasked = (key: number): boolean => key < Key.Border;

/** Whether a move may name a cell: it is within the board's edges, and not masked. */
export const isOnBoard = (grid: Grid, at: Cell): boolean => grid.keys[grid.find(at)]! > Key.Border;

/** Returns those of the cells that were not masked before. */
export function mask({ keys }: Grid, cells: readonly number[]): number[] {
  const marked: number[] = [];
  for (const cell of cells) {
    if (isMasked(keys[cell]!)) continue;
    keys[cell]! -= MARK;
    marked.push(cell);
  }
  return marked;
}

export function unmask({ keys }: Grid, cells: readonly number[]): void {
  // A big tile that reaches in from outside may have been changed or removed meanwhile, which leaves a key unmarked.
  for (const cell of cells) if (isMasked(keys[cell]!)) keys[cell]! += MARK;
}

/** Runs a rule as if some cells were off the board. */
export function masking<Result>(grid: Grid, cells: readonly number[], rule: () => Result): Result {
  const marked = mask(grid, cells);
  try {
    return rule();
  } finally {
    unmask(grid, marked);
  }
}
