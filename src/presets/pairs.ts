import { dropInput } from "../parts/inputs/drop.js";
import { garbage } from "../parts/kinds/garbage.js";
import { pairsScoring } from "../parts/scoring/pairs.js";
import type { Defaults, Preset } from "./preset.js";

export const pairsDefaults: Defaults = {
  fields: {
    board: { width: 6, height: 15 },
    colors: 4,
    input: "drop",
    match: { group: 4 },
    scoring: "pairs",
    piece: "pair",
    hiddenRows: 1,
  },
};

/** Drop pairs that fall apart, and build chains of groups of four. */
export const pairs: Preset = {
  name: "pairs",
  defaults: pairsDefaults,
  parts: [dropInput, garbage, pairsScoring],
};
