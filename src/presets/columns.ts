import { dropInput } from "../parts/inputs/drop.js";
import { garbage } from "../parts/kinds/garbage.js";
import { columnsScoring } from "../parts/scoring/columns.js";
import type { Defaults, Preset } from "./preset.js";

export const columnsDefaults: Defaults = {
  fields: {
    board: { width: 6, height: 16 },
    colors: 6,
    input: "drop",
    match: { line: 3, diagonal: true },
    scoring: "columns",
    piece: "column",
  },
};

/** Drop columns of three, whose colors cycle, to make lines in any direction. */
export const columns: Preset = {
  name: "columns",
  defaults: columnsDefaults,
  parts: [dropInput, garbage, columnsScoring],
};
