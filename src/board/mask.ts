// A mask shuts cells off from a rule. It marks their keys and keeps what they say, so masks may overlap.
import type { Grid } from "./grid.js";
import { Key } from "./keys.js";

/** It takes any key below the border's, and rules treat every such cell as off the board. */
const MARK = 64;

const isMasked = (key: number): boolean => key < Key.Border;

/** Runs a rule as if some cells were off the board. */
export function masking<Result>({ keys }: Grid, cells: readonly number[], rule: () => Result): Result {
  const marked: number[] = [];
  for (const cell of cells) {
    if (isMasked(keys[cell]!)) continue;
    keys[cell]! -= MARK;
    marked.push(cell);
  }
  try {
    return rule();
  } finally {
    // A big tile that reaches in from outside may have been changed or removed meanwhile, which leaves a key unmarked.
    for (const cell of marked) if (isMasked(keys[cell]!)) keys[cell]! += MARK;
  }
}
