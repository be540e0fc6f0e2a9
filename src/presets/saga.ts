import { swapInput } from "../parts/inputs/swap.js";
import { colorBomb } from "../parts/kinds/color-bomb.js";
import { fish } from "../parts/kinds/fish.js";
import { stripedColumn, stripedRow } from "../parts/kinds/lines.js";
import { wrapped } from "../parts/kinds/wrapped.js";
import { wavesScoring } from "../parts/scoring/waves.js";
import { specials } from "../parts/specials/specials.js";
import { lines, lineSpecials } from "./families.js";
import type { Defaults, Preset } from "./preset.js";

export const sagaDefaults: Defaults = {
  fields: {
    ...lines,
    board: { width: 9, height: 9 },
    colors: 6,
    input: "swap",
    match: { line: 3, square: 2 },
    scoring: "waves",
    specials: [...lineSpecials, { figure: "square", kind: "fish" }],
    throughHoles: true,
    slide: true,
  },
};

/** Swaps with special pieces: the base for levels with goals and blockers. */
export const saga: Preset = {
  name: "saga",
  defaults: sagaDefaults,
  parts: [swapInput, wavesScoring, specials, colorBomb, wrapped, stripedColumn, stripedRow, fish],
};
