import { badArgument, checkFunction } from "../core/errors.js";
import { checkNumber } from "../core/numbers.js";
import { checkTileSize } from "../gestures/pixels.js";
import { readFields, readOptions, type TimelineOptions } from "../timeline/options.js";
import { bindingsOf, type Bindings } from "./bindings.js";
import type { ControllerOptions } from "./types.js";

const CONTROLLER_OPTIONS = ["tileSize", "onTurn", "waitForWaves", "catchUpMs", "keys", "keyRepeat", "reducedMotion"];
const TIMELINE_OPTIONS = ["speed", "durations", "easings", "burstText"];

/** Long enough for a slow frame, and too short for a falling piece to land unseen. */
const CATCH_UP_MS = 250;

/** Options that have been checked, in the form in which they are used. */
export interface ControllerSettings extends Omit<ControllerOptions, keyof TimelineOptions | "keys"> {
  /** The options as they were given. */
  readonly options: ControllerOptions;
  readonly catchUpMs: number;
  readonly bindings: Bindings;
  readonly animation: TimelineOptions;
}

function readKeyRepeat(keyRepeat: unknown): ControllerSettings["keyRepeat"] {
  const times = readFields("options.keyRepeat", keyRepeat, ["delay", "interval"]);
  return Object.fromEntries(times.map(([name, ms]) => [name, checkNumber(`options.keyRepeat.${name}`, ms, 1)]));
}

/** The old options with the new ones over them. Mistakes are found here, and not at the first move. */
export function settingsOf(old: Partial<ControllerOptions>, changes: Partial<ControllerOptions>): ControllerSettings {
  const given = readFields("options", changes, [...CONTROLLER_OPTIONS, ...TIMELINE_OPTIONS]);
  const options = { ...old, ...Object.fromEntries(given) } as ControllerOptions;
  const {
    tileSize,
    onTurn,
    waitForWaves,
    catchUpMs = CATCH_UP_MS,
    keys,
    keyRepeat = {},
    reducedMotion,
    ...animation
  } = options;
  checkTileSize(tileSize);
  if (onTurn !== undefined) checkFunction("options.onTurn", onTurn);
  for (const [name, value = false] of Object.entries({ waitForWaves, reducedMotion })) {
    if (typeof value !== "boolean") badArgument(`options.${name}`, "true or false", value);
  }
  if (typeof catchUpMs !== "number" || !(catchUpMs > 0))
    badArgument("options.catchUpMs", "a number of milliseconds above 0", catchUpMs);
  readOptions(animation);
  return { ...options, options, catchUpMs, keyRepeat: readKeyRepeat(keyRepeat), bindings: bindingsOf(keys), animation };
}
