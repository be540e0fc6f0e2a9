import { linkInput } from "../parts/inputs/link.js";
import { wavesScoring } from "../parts/scoring/waves.js";
import type { Defaults, Preset } from "./preset.js";

export const linkDefaults: Defaults = {
  fields: {
    board: { width: 6, height: 6 },
    colors: 5,
    input: "link",
    match: { group: 2 },
    refill: true,
    whenStuck: "shuffle",
    scoring: "waves",
    throughHoles: true,
  },
};

/** Draw a line through tiles of one color. A loop clears the whole color. */
export const link: Preset = { name: "link", defaults: linkDefaults, parts: [linkInput, wavesScoring] };
