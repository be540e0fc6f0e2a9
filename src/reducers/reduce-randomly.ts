import type { Grid } from "../board/grid.js";
import { resumeStream, type Rng } from "../core/rng.js";
import type { Board } from "../core/types.js";
import { reduce, type Reduction } from "./reduce.js";

/** What a reducer that uses chance returns. Pass its `rng` to the next such call, or that draws the same numbers. */
export interface RandomReduction extends Reduction {
  readonly rng: Rng;
}

export function reduceRandomly(
  board: Board,
  rng: Rng,
  rule: (grid: Grid, draw: () => number) => void,
): RandomReduction {
  const stream = resumeStream(rng);
  return { ...reduce(board, (grid) => rule(grid, stream)), rng: stream.state() };
}
