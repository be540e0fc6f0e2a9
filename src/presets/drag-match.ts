import { shiftInput } from "../parts/inputs/shift.js";
import { perTileScoring } from "../parts/scoring/per-tile.js";
import { lines } from "./families.js";
import type { Defaults, Preset } from "./preset.js";

export const dragMatchDefaults: Defaults = {
  fields: { ...lines, board: { width: 6, height: 6 }, colors: 6, input: "shift" },
};

/** Drag whole rows and columns, which wrap around, to line up three. */
export const dragMatch: Preset = {
  name: "dragMatch",
  defaults: dragMatchDefaults,
  parts: [shiftInput, perTileScoring],
};
