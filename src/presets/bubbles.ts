import { bubblesScoring } from "../parts/bubbles/scoring.js";
import { shootInput } from "../parts/bubbles/shoot.js";
import { gravity } from "../parts/terrain/terrain.js";
import type { Defaults, Preset } from "./preset.js";

export const bubblesDefaults: Defaults = {
  fields: {
    board: { width: 8, height: 12 },
    colors: 5,
    tiling: "hexRows",
    gravity: "none",
    input: "shoot",
    match: { group: 3 },
    scoring: "bubbles",
  },
};

/** Shoot bubbles into groups of three, and drop what hangs from them, until the board is empty. */
export const bubbles: Preset = {
  name: "bubbles",
  defaults: bubblesDefaults,
  parts: [shootInput, gravity, bubblesScoring],
};
