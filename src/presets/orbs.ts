import { pathInput } from "../parts/inputs/path.js";
import { merge } from "../parts/matching/merge.js";
import { orbsScoring } from "../parts/scoring/orbs.js";
import type { Defaults, Preset } from "./preset.js";

export const orbsDefaults: Defaults = {
  fields: {
    board: { width: 6, height: 5 },
    colors: 6,
    input: "path",
    match: { line: 3, merge: true },
    mustMatch: false,
    refill: true,
    whenStuck: "shuffle",
    scoring: "orbs",
  },
};

/** Carry one piece all over the board, to line up as many matches as you can. */
export const orbs: Preset = { name: "orbs", defaults: orbsDefaults, parts: [pathInput, merge, orbsScoring] };
