import { badArgument } from "../core/errors.js";
import { checkNumber } from "../core/numbers.js";
import { inCells } from "../gestures/pixels.js";
import { checkFields, checkFunction, readOptions, type TimelineOptions } from "../timeline/options.js";
import { bindingsOf, type Bindings } from "./bindings.js";
import type { ControllerOptions } from "./types.js";

const OWN = ["tileSize", "onTurn", "waitForWaves", "catchUpMs", "keys", "keyRepeat", "reducedMotion"];
const OF_TIMELINE = ["speed", "durations", "easings", "burstText"];

/** Long enough for a slow frame, and too short for a falling piece to land unseen. */
const CATCH_UP_MS = 250;

/** Options that have been checked, in the form in which they are used. */
export interface Settings extends Omit<ControllerOptions, keyof TimelineOptions | "keys"> {
  /** The options as they were given. */
  readonly options: ControllerOptions;
  readonly catchUpMs: number;
  readonly bindings: Bindings;
  readonly look: TimelineOptions;
}

function readKeyRepeat(keyRepeat: unknown): Settings["keyRepeat"] {
  const times = checkFields("options.keyRepeat", keyRepeat, ["delay", "interval"]);
  return Object.fromEntries(times.map(([name, ms]) => [name, checkNumber(`options.keyRepeat.${name}`, ms, 1)]));
}

/** The old options with the new ones over them. Mistakes are found here, and not at the first move. */
export function settingsOf(old: Partial<ControllerOptions>, changes: Partial<ControllerOptions>): Settings {
  const given = checkFields("options", changes, [...OWN, ...OF_TIMELINE]);
  const options = { ...old, ...Object.fromEntries(given) } as ControllerOptions;
  const {
    tileSize,
    onTurn,
    waitForWaves,
    catchUpMs = CATCH_UP_MS,
    keys,
    keyRepeat = {},
    reducedMotion,
    ...look
  } = options;
  inCells("tileSize", 0, tileSize);
  if (onTurn !== undefined) checkFunction("options.onTurn", onTurn);
  for (const [name, value = false] of Object.entries({ waitForWaves, reducedMotion })) {
    if (typeof value !== "boolean") badArgument(`options.${name}`, "true or false", value);
  }
  if (typeof catchUpMs !== "number" || !(catchUpMs > 0))
    badArgument("options.catchUpMs", "a number of milliseconds above 0", catchUpMs);
  readOptions(look);
  return { ...options, options, catchUpMs, keyRepeat: readKeyRepeat(keyRepeat), bindings: bindingsOf(keys), look };
}
