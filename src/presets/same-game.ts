import { tapInput } from "../parts/inputs/tap.js";
import { sameGameScoring } from "../parts/scoring/same-game.js";
import { taps } from "./families.js";
import type { Defaults, Preset } from "./preset.js";

export const sameGameDefaults: Defaults = {
  fields: { ...taps, board: { width: 15, height: 15 }, colors: 5, compress: true, scoring: "sameGame" },
};

/** SameGame, with its standard size and scoring. */
export const sameGame: Preset = {
  name: "sameGame",
  defaults: sameGameDefaults,
  parts: [tapInput, sameGameScoring],
};
