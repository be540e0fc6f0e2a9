import { swapInput } from "../parts/inputs/swap.js";
import { bomb } from "../parts/kinds/bomb.js";
import { colorBomb } from "../parts/kinds/color-bomb.js";
import { rocketColumn, rocketRow } from "../parts/kinds/lines.js";
import { propeller } from "../parts/kinds/propeller.js";
import { wavesScoring } from "../parts/scoring/waves.js";
import { specials } from "../parts/specials/specials.js";
import { tapSpecials } from "../parts/specials/tap-specials.js";
import type { Defaults, Preset } from "./preset.js";

export const rocketsDefaults: Defaults = {
  fields: {
    board: { width: 9, height: 9 },
    colors: 5,
    input: "swap",
    match: { line: 3, square: 2 },
    refill: true,
    whenStuck: "shuffle",
    scoring: "waves",
    specials: [
      { figure: "line", size: 5, kind: "colorBomb" },
      { figure: "cross", kind: "bomb", data: { radius: 2 } },
      { figure: "row", size: 4, kind: "rocketColumn" },
      { figure: "column", size: 4, kind: "rocketRow" },
      { figure: "square", kind: "propeller" },
    ],
    tapSpecials: true,
    throughHoles: true,
    slide: true,
  },
};

/** Swaps with special pieces that have no color, and fire at a tap. */
export const rockets: Preset = {
  name: "rockets",
  defaults: rocketsDefaults,
  parts: [swapInput, wavesScoring, specials, tapSpecials, colorBomb, bomb, rocketColumn, rocketRow, propeller],
};
