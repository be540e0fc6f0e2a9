import * as parts from "../parts/index.js";
import * as presets from "../presets/index.js";
import type { PresetName } from "../api/level.js";
import type { Open } from "../core/types.js";
import { explain } from "./explain.js";
import { kitOf, type Kit } from "./kit.js";

// Both lists name their members: to go through a whole module, a bundler must write out a getter for each export.

/** In the order of `presetNames`. */
const PRESETS = [
  presets.matchThree,
  presets.collapse,
  presets.shaped,
  presets.quadDrop,
  presets.dragMatch,
  presets.sameGame,
  presets.saga,
  presets.blast,
  presets.twist,
  presets.sweep,
  presets.hexSwap,
  presets.rockets,
  presets.link,
  presets.orbs,
  presets.panels,
  presets.columns,
  presets.pairs,
  presets.capsules,
  presets.blocks,
  presets.bubbles,
];

/** The parts that no preset lists. */
const OTHER_PARTS = [
  parts.boosters,
  parts.chainBlock,
  parts.time,
  parts.ticks,
  parts.inventions,
  parts.mechanics,
  parts.pace,
  parts.luck,
  parts.scenes,
  parts.script,
  parts.portals,
  parts.gravity,
  parts.walls,
  parts.finale,
  parts.inlets,
  parts.layers,
  parts.kinds,
  parts.stars,
  parts.belt,
  parts.buried,
  parts.chocolate,
  parts.colorBox,
  parts.countdown,
  parts.crate,
  parts.generator,
  parts.icing,
  parts.exit,
  parts.ingredient,
  parts.jam,
  parts.jelly,
  parts.lock,
  parts.mailbox,
  parts.spawner,
  parts.stone,
  parts.wild,
];

let kit: Kit | undefined;

/** Every built-in preset and part. */
export function fullKit(): Kit {
  return (kit ??= { ...kitOf(PRESETS, OTHER_PARTS, () => ""), explain });
}

/** Whether a preset has a progression, so that a level of it can ask for a `stage` past 1. */
export function hasStages(preset: Open<PresetName>): boolean {
  return fullKit().presets.get(preset)?.defaults.stage !== undefined;
}
