import { tapInput } from "../parts/inputs/tap.js";
import { bomb } from "../parts/kinds/bomb.js";
import { disco } from "../parts/kinds/disco.js";
import { rocketColumn, rocketRow } from "../parts/kinds/lines.js";
import { wavesScoring } from "../parts/scoring/waves.js";
import { specials } from "../parts/specials/specials.js";
import { taps } from "./families.js";
import type { Defaults, Preset } from "./preset.js";

export const blastDefaults: Defaults = {
  fields: {
    ...taps,
    board: { width: 9, height: 9 },
    colors: 5,
    refill: true,
    whenStuck: "shuffle",
    scoring: "waves",
    specials: [
      { figure: "group", size: 9, kind: "disco" },
      { figure: "group", size: 7, kind: "bomb" },
      { figure: "group", size: 5, kind: ["rocketRow", "rocketColumn"] },
    ],
    throughHoles: true,
  },
};

/** Tap groups on a board that refills. Large groups leave rockets, bombs and disco balls. */
export const blast: Preset = {
  name: "blast",
  defaults: blastDefaults,
  parts: [tapInput, wavesScoring, specials, disco, bomb, rocketRow, rocketColumn],
};
