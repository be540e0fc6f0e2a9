import { MAX_COLORS } from "../board/board.js";
import { Key } from "../board/keys.js";
import { paletteOf, pickColor, weightsFlaw, weightsSchema, type Palette } from "../board/palette.js";
import { spawnPlain } from "../board/tiles.js";
import { checkInteger, TilefallError } from "../core/errors.js";
import { readJson } from "../core/json.js";
import { checkSpelling } from "../core/options.js";
import type { Rng } from "../core/rng.js";
import { flawOf } from "../core/schema.js";
import type { Board } from "../core/types.js";
import { pour } from "./pour.js";
import { reduceRandomly, type RandomReduction } from "./reduce-randomly.js";
import { terrainFlow } from "./terrain-flow.js";

/** The colors that `refill` draws. */
export interface RefillOptions {
  /** How many there are, from 1 to 26. */
  readonly colors: number;
  /** As in a level, one number for each color: how often it is drawn. Evenly, unless given. */
  readonly weights?: readonly number[] | null;
}

function readPalette(options: RefillOptions): Palette {
  checkSpelling(options, { colors: true, weights: true });
  const colors = checkInteger("colors", options.colors, 1, MAX_COLORS);
  // Read as a level's are, since a schema would pass over the gaps of a sparse list.
  const { weights = null } = readJson(
    { weights: options.weights },
    "bad-argument",
    "weights",
  ) as Partial<RefillOptions>;
  const flaw = flawOf(weightsSchema(), weights, "weights") ?? weightsFlaw(colors, weights);
  if (flaw) throw new TilefallError("bad-argument", flaw);
  return paletteOf(colors, weights);
}

/**
 * Fills every empty cell with a plain piece of a random color, even a cell under a cover or below another piece.
 * Nothing falls, so call `gravity` first. In the events, new pieces enter at the top of their run of cells, which a
 * hole or a wall ends.
 */
export function refill(board: Board, rng: Rng, options: RefillOptions): RandomReduction {
  const palette = readPalette(options);
  return reduceRandomly(board, rng, (grid, draw) => {
    for (const lane of terrainFlow(grid, {}).lanes.flat()) {
      const gaps = lane.filter((cell) => grid.keys[cell] === Key.Empty);
      gaps.forEach((gap, ahead) =>
        pour(grid, lane[lane.length - 1]!, gap, ahead, pickColor(palette, draw()), spawnPlain),
      );
    }
  });
}
