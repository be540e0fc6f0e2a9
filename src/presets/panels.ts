import { slideInput } from "../parts/inputs/slide.js";
import { rise } from "../parts/level/rise.js";
import { wavesScoring } from "../parts/scoring/waves.js";
import type { Defaults, Preset } from "./preset.js";

export const panelsDefaults: Defaults = {
  fields: {
    board: { width: 6, height: 12 },
    colors: 5,
    input: "slide",
    match: { line: 3 },
    mustMatch: false,
    scoring: "waves",
    rise: { every: 4 },
  },
};

/** Slide pieces sideways to line up three, while new rows push the stack toward the top. */
export const panels: Preset = {
  name: "panels",
  defaults: panelsDefaults,
  parts: [slideInput, rise, wavesScoring],
};
