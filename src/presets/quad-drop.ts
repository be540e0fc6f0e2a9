import { dropInput } from "../parts/inputs/drop.js";
import { squaresScoring } from "../parts/scoring/squares.js";
import { drops } from "./families.js";
import type { Defaults, Preset } from "./preset.js";

export const quadDropDefaults: Defaults = { fields: { ...drops, colors: 3, scoring: "squares" } };

/** Drop 2×2 pieces to make squares of one color, turn by turn. */
export const quadDrop: Preset = {
  name: "quadDrop",
  defaults: quadDropDefaults,
  parts: [dropInput, squaresScoring],
};
