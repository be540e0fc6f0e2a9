import type { FullLevel } from "../api/level.js";
import { dropInput } from "../parts/inputs/drop.js";
import { garbage } from "../parts/kinds/garbage.js";
import { virus } from "../parts/kinds/virus.js";
import { pick } from "../parts/level/pick.js";
import { capsulesScoring } from "../parts/scoring/capsules.js";
import type { Defaults, Preset } from "./preset.js";

const BOTTLE = { width: 8, height: 18 };
const MOST_VIRUSES = 84;

function capsulesStage(stage: number): Partial<FullLevel> {
  const depth = stage < 16 ? 10 : Math.min(11 + ((stage - 16) >> 1), 13);
  const rows = Array.from({ length: BOTTLE.height }, (_, row) =>
    (row < BOTTLE.height - depth ? "." : "v").repeat(BOTTLE.width),
  );
  return { layers: [{ rows, legend: { v: { kind: "virus" } }, pick: Math.min(4 * stage, MOST_VIRUSES) }] };
}

export const capsulesDefaults: Defaults = {
  fields: {
    board: BOTTLE,
    colors: 3,
    input: "drop",
    match: { line: 4 },
    scoring: "capsules",
    goals: [{ kind: "virus" }],
    piece: "capsule",
  },
  stage: capsulesStage,
};

/** Drop capsules of two joined halves, to clear every virus with lines of four. */
export const capsules: Preset = {
  name: "capsules",
  defaults: capsulesDefaults,
  parts: [dropInput, garbage, virus, pick, capsulesScoring],
};
