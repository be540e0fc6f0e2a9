// A preset's fields belong to its rules and never change, so a link need only name it. Only the fields are imported
// here, and none of the parts.
import type { Level, PresetName } from "../api/level.js";
import { copyJson } from "../core/json.js";
import { fields, oneOf, problemsOf, whole } from "../core/schema.js";
import { MAX_STAGE, RULES_VERSION, withDefaults } from "../levels/defaults.js";
import { blastDefaults } from "../presets/blast.js";
import { blocksDefaults } from "../presets/blocks.js";
import { bubblesDefaults } from "../presets/bubbles.js";
import { capsulesDefaults } from "../presets/capsules.js";
import { collapseDefaults } from "../presets/collapse.js";
import { columnsDefaults } from "../presets/columns.js";
import { dragMatchDefaults } from "../presets/drag-match.js";
import { hexSwapDefaults } from "../presets/hex-swap.js";
import { linkDefaults } from "../presets/link.js";
import { matchThreeDefaults } from "../presets/match-three.js";
import { orbsDefaults } from "../presets/orbs.js";
import { panelsDefaults } from "../presets/panels.js";
import { pairsDefaults } from "../presets/pairs.js";
import type { Defaults } from "../presets/preset.js";
import { quadDropDefaults } from "../presets/quad-drop.js";
import { rocketsDefaults } from "../presets/rockets.js";
import { sagaDefaults } from "../presets/saga.js";
import { sameGameDefaults } from "../presets/same-game.js";
import { shapedDefaults } from "../presets/shaped.js";
import { sweepDefaults } from "../presets/sweep.js";
import { twistDefaults } from "../presets/twist.js";

export type PresetRef = readonly [preset: unknown, rules: unknown, stage: unknown];

const DEFAULTS: Readonly<Record<PresetName, Defaults>> = {
  matchThree: matchThreeDefaults,
  collapse: collapseDefaults,
  shaped: shapedDefaults,
  quadDrop: quadDropDefaults,
  dragMatch: dragMatchDefaults,
  sameGame: sameGameDefaults,
  saga: sagaDefaults,
  blast: blastDefaults,
  twist: twistDefaults,
  sweep: sweepDefaults,
  rockets: rocketsDefaults,
  columns: columnsDefaults,
  pairs: pairsDefaults,
  capsules: capsulesDefaults,
  hexSwap: hexSwapDefaults,
  link: linkDefaults,
  orbs: orbsDefaults,
  panels: panelsDefaults,
  blocks: blocksDefaults,
  bubbles: bubblesDefaults,
};

/**
 * The default of `mustMatch`. Links leave out a field that has its default, so this never changes for a released
 * preset.
 */
const mustMatchFor = (input: string): boolean => !["tap", "drop", "link", "place", "shoot"].includes(input);

/** The level that a link's own fields are laid over, if this release has it. */
export function baseLevel([preset, rules, stage]: PresetRef): Record<string, unknown> | undefined {
  const schema = fields({
    preset: oneOf(...Object.keys(DEFAULTS)),
    rules: whole(1, RULES_VERSION),
    stage: whole(1, MAX_STAGE),
  });
  const named = { preset, rules, stage };
  if (problemsOf(schema, named, "the base").length > 0) return undefined;
  const level = withDefaults(DEFAULTS[preset as PresetName], named as Level, mustMatchFor, []);
  return copyJson(level) as Record<string, unknown>;
}
