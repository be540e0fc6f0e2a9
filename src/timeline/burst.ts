import { badArgument, checkFunction } from "../core/errors.js";
import { isRecord } from "../core/json.js";
import { checkNumber, clamp } from "../core/numbers.js";
import { ease, type Easing } from "./easings.js";
import { readFields, MOTION_DEFAULTS } from "./options.js";

/** Text that grows and fades. Its position is in cells, as a sprite's is. */
export interface Burst {
  readonly text: string;
  readonly x: number;
  readonly y: number;
  /** From 0 to 2. */
  readonly scale: number;
  /** From 1 to 0. */
  readonly alpha: number;
}

/** How a point burst plays. */
export interface BurstOptions {
  /** In milliseconds. The default is 500. */
  readonly duration?: number;
  /** The default is linear. */
  readonly easing?: Easing;
}

export type BurstAnchor = Pick<Burst, "text" | "x" | "y">;

export function burstAt({ text, x, y }: BurstAnchor, progress: number): Burst {
  return { text, x, y, scale: Math.max(0, 2 * progress), alpha: clamp(1 - progress) };
}

/** Any time will do, however far before the start or after the end. */
export function checkTime(name: string, ms: unknown): void {
  if (typeof ms !== "number" || Number.isNaN(ms)) badArgument(name, "a number of milliseconds", ms);
}

/**
 * Any text as a point burst, `ageMs` after it began; `undefined` before it begins and once it is over.
 *
 * @example
 * ```ts
 * pointBurst({ text: "Nice!", x: 2, y: 3 }, 250); // { text: "Nice!", x: 2, y: 3, scale: 1, alpha: 0.5 }
 * ```
 */
export function pointBurst(
  burst: Pick<Burst, "text" | "x" | "y">,
  ageMs: number,
  options: BurstOptions = {},
): Burst | undefined {
  if (!isRecord(burst)) badArgument("burst", "{ text, x, y }", burst);
  if (typeof burst.text !== "string") badArgument("burst.text", "a string", burst.text);
  checkNumber("burst.x", burst.x);
  checkNumber("burst.y", burst.y);
  checkTime("ageMs", ageMs);
  readFields("options", options, ["duration", "easing"]);
  const { duration = MOTION_DEFAULTS.burst.duration, easing = MOTION_DEFAULTS.burst.easing } = options;
  checkNumber("options.duration", duration, 0);
  checkFunction("options.easing", easing);
  return ageMs >= 0 && ageMs < duration ? burstAt(burst, ease(easing, ageMs / duration)) : undefined;
}
