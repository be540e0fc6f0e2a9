import type { FullLevel } from "../../api/level.js";
import type { Warning } from "./warning.js";

/** Anything shorter was probably meant in seconds. */
const SHORTEST = { time: 300, "rise.ticks": 30 };

export function timeWarning({ time, rise }: FullLevel): Warning | undefined {
  const given = { time, "rise.ticks": rise?.ticks };
  const field = (["time", "rise.ticks"] as const).find((name) => (given[name] ?? Infinity) < SHORTEST[name]);
  if (!field) return undefined;
  const message = `${field} is in ticks, 60 a second. For ${given[field]!} seconds, write ${60 * given[field]!}`;
  return { path: field.split("."), code: "time-in-seconds", message };
}
