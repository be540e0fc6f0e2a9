import * as parts from "../parts/index.js";
import * as presets from "../presets/index.js";
import type { PresetName } from "../api/level.js";
import type { Open } from "../core/types.js";
import { presetNames } from "../presets/names.js";
import { explain } from "./explain.js";
import { kitOf, type Kit } from "./kit.js";

let kit: Kit | undefined;

/** Every built-in preset and part. */
export function fullKit(): Kit {
  return (kit ??= {
    ...kitOf(
      presetNames.map((name) => presets[name]),
      Object.values(parts),
      () => "",
    ),
    explain,
  });
}

/** Whether a preset has a progression, so that a level of it can ask for a `stage` past 1. */
export function hasStages(preset: Open<PresetName>): boolean {
  return fullKit().presets.get(preset)?.defaults.stage !== undefined;
}
