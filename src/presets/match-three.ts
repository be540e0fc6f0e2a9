import { swapInput } from "../parts/inputs/swap.js";
import { perTileScoring } from "../parts/scoring/per-tile.js";
import { lines } from "./families.js";
import type { Defaults, Preset } from "./preset.js";

export const matchThreeDefaults: Defaults = {
  fields: { ...lines, board: { width: 8, height: 8 }, colors: 7, input: "swap", whenStuck: "end" },
};

/** Swap two neighbors to line up three, until no move is left. */
export const matchThree: Preset = {
  name: "matchThree",
  defaults: matchThreeDefaults,
  parts: [swapInput, perTileScoring],
};
