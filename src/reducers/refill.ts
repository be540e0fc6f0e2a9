import { MAX_COLORS } from "../core/board.js";
import { checkInteger } from "../core/errors.js";
import { EMPTY } from "../core/keys.js";
import type { Rng } from "../core/rng.js";
import { spawnPlain } from "../core/tiles.js";
import type { Board } from "../core/types.js";
import { checkOptions } from "./reduce.js";
import { reduceRandomly, type RandomReduction } from "./reduce-randomly.js";

/** Fills every empty cell with a plain tile of a random color. Each stretch of a column fills from its own top. */
export function refill(board: Board, rng: Rng, options: { readonly colors: number }): RandomReduction {
  const colors = checkInteger("colors", checkOptions("options", options).colors, 1, MAX_COLORS);
  return reduceRandomly(board, rng, (grid, draw) => {
    for (let col = 0; col < grid.width; col++) {
      let gaps: number[] = [];
      for (let row = grid.height - 1; row >= -1; row--) {
        const cell = grid.index(col, row);
        if (grid.keys[cell] === EMPTY) gaps.push(cell);
        if (grid.isOpen(cell)) continue;
        gaps.forEach((gap, place) => spawnPlain(grid, gap, Math.floor(draw() * colors), "refill", row - place));
        gaps = [];
      }
    }
  });
}
