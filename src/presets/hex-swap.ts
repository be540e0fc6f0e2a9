import { swapInput } from "../parts/inputs/swap.js";
import { colorBomb } from "../parts/kinds/color-bomb.js";
import { stripedColumn, stripedRow } from "../parts/kinds/lines.js";
import { wrapped } from "../parts/kinds/wrapped.js";
import { wavesScoring } from "../parts/scoring/waves.js";
import { specials } from "../parts/specials/specials.js";
import { tiling } from "../parts/terrain/terrain.js";
import { lines, lineSpecials } from "./families.js";
import type { Defaults, Preset } from "./preset.js";

export const hexSwapDefaults: Defaults = {
  fields: {
    ...lines,
    board: { width: 8, height: 8 },
    colors: 6,
    input: "swap",
    scoring: "waves",
    specials: lineSpecials,
    slide: true,
    tiling: "hex",
  },
};

/** Swaps on hexes, where lines run three ways. */
export const hexSwap: Preset = {
  name: "hexSwap",
  defaults: hexSwapDefaults,
  parts: [swapInput, wavesScoring, specials, tiling, colorBomb, wrapped, stripedColumn, stripedRow],
};
