import { rotateInput } from "../parts/inputs/rotate.js";
import { perTileScoring } from "../parts/scoring/per-tile.js";
import { lines } from "./families.js";
import type { Defaults, Preset } from "./preset.js";

export const twistDefaults: Defaults = {
  fields: { ...lines, board: { width: 8, height: 8 }, colors: 7, input: "rotate" },
};

/** Turn a 2×2 to line up three. */
export const twist: Preset = { name: "twist", defaults: twistDefaults, parts: [rotateInput, perTileScoring] };
