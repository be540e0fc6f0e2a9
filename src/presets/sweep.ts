import { clock } from "../parts/clock/clock.js";
import { dropInput } from "../parts/inputs/drop.js";
import { sweepScoring } from "../parts/scoring/sweep.js";
import { drops } from "./families.js";
import type { Defaults, Preset } from "./preset.js";

export const sweepDefaults: Defaults = {
  fields: { ...drops, colors: 2, scoring: "sweep", clock: { fallTicks: 60, sweepTicks: 15 } },
};

/** Drop 2×2 pieces in real time, while a line sweeps the squares away. */
export const sweep: Preset = {
  name: "sweep",
  defaults: sweepDefaults,
  parts: [dropInput, clock, sweepScoring],
};
