import { MAX_COLORS } from "../board/board.js";
import { EMPTY } from "../board/keys.js";
import { checkInteger } from "../core/errors.js";
import { checkOptions } from "../core/json.js";
import type { Rng } from "../core/rng.js";
import type { Board } from "../core/types.js";

import { pour } from "./pour.js";
import { reduceRandomly, type RandomReduction } from "./reduce-randomly.js";
import { terrainFlow } from "./terrain-flow.js";

/** Fills every empty cell with a plain tile of a random color. Each stretch between holes or walls fills from its own top. */
export function refill(board: Board, rng: Rng, options: { readonly colors: number }): RandomReduction {
  const colors = checkInteger("colors", checkOptions("options", options).colors, 1, MAX_COLORS);
  return reduceRandomly(board, rng, (grid, draw) => {
    for (const lane of terrainFlow(grid, {}).lanes.flat()) {
      const gaps = lane.filter((cell) => grid.keys[cell] === EMPTY);
      gaps.forEach((gap, ahead) => pour(grid, lane[lane.length - 1]!, gap, ahead, Math.floor(draw() * colors)));
    }
  });
}
