import type { FullLevel } from "../api/level.js";
import { tapInput } from "../parts/inputs/tap.js";
import { collapseScoring } from "../parts/scoring/collapse.js";
import { taps } from "./families.js";
import type { Defaults, Preset } from "./preset.js";

const COLLAPSE_TARGETS = [150, 110, 145, 130, 120, 145];

function collapseStage(stage: number): Partial<FullLevel> {
  return {
    colors: Math.min(Math.round(3 + (2 * (stage - 1)) / 5), 7),
    target: COLLAPSE_TARGETS[(stage - 1) % COLLAPSE_TARGETS.length],
  };
}

export const collapseDefaults: Defaults = {
  fields: { ...taps, board: { width: 13, height: 11 }, compress: true, scoring: "collapse" },
  stage: collapseStage,
};

/** Tap groups to reach a stage's target, on a board that gets no new tiles. */
export const collapse: Preset = {
  name: "collapse",
  defaults: collapseDefaults,
  parts: [tapInput, collapseScoring],
};
