import { badArgument } from "./errors.js";

/** Returns `value` if it is a finite number of at least `least`, and throws `bad-argument` otherwise. */
export function checkNumber(name: string, value: unknown, least = -Infinity): number {
  if (Number.isFinite(value) && (value as number) >= least) return value as number;
  return badArgument(name, least > -Infinity ? `a finite number of ${least} or more` : "a finite number", value);
}

export function clamp(value: number, least = 0, most = 1): number {
  return Math.max(least, Math.min(most, value));
}
