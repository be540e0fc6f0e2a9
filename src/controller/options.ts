import { badArgument } from "../core/errors.js";
import { inCells } from "../gestures/pixels.js";
import { checkFields, checkFunction, readOptions } from "../timeline/options.js";
import type { ControllerOptions } from "./types.js";

const FIELDS = ["tileSize", "onTurn", "waitForWaves", "speed", "durations", "easings", "burstText"];

/** The old options with the new ones over them. Mistakes are found here, and not at the first move. */
export function mergeOptions(old: Partial<ControllerOptions>, changes: Partial<ControllerOptions>): ControllerOptions {
  const options = { ...old, ...Object.fromEntries(checkFields("options", changes, FIELDS)) } as ControllerOptions;
  const { tileSize, onTurn, waitForWaves = false, ...look } = options;
  inCells("tileSize", 0, tileSize);
  if (onTurn !== undefined) checkFunction("options.onTurn", onTurn);
  if (typeof waitForWaves !== "boolean") badArgument("options.waitForWaves", "true or false", waitForWaves);
  readOptions(look);
  return options;
}
