import { placeInput } from "../parts/blocks/place.js";
import { blocksScoring } from "../parts/blocks/scoring.js";
import { gravity } from "../parts/terrain/terrain.js";
import type { Defaults, Preset } from "./preset.js";

export const blocksDefaults: Defaults = {
  fields: {
    board: { width: 8, height: 8 },
    colors: 6,
    gravity: "none",
    input: "place",
    match: { full: true },
    scoring: "blocks",
    // prettier-ignore
    shapes: [
      "X", "XX", "X/X", "XXX", "X/X/X", "XXXX", "X/X/X/X", "XXXXX", "X/X/X/X/X",
      "XX/XX", "XXX/XXX", "XX/XX/XX", "XXX/XXX/XXX",
      "XX/X.", "XX/.X", "X./XX", ".X/XX",
      "XXX/X../X..", "XXX/..X/..X", "X../X../XXX", "..X/..X/XXX",
      "XXX/X..", "XXX/..X", "X../XXX", "..X/XXX", "XX/X./X.", "XX/.X/.X", "X./X./XX", ".X/.X/XX",
      "XXX/.X.", ".X./XXX", "X./XX/X.", ".X/XX/.X",
      "XX./.XX", ".XX/XX.", "X./XX/.X", ".X/XX/X.",
    ],
  },
};

/** Place pieces from a hand of three to fill rows and columns, for as long as one fits. */
export const blocks: Preset = {
  name: "blocks",
  defaults: blocksDefaults,
  parts: [placeInput, gravity, blocksScoring],
};
