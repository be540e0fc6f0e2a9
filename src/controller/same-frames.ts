import { sameJson } from "../core/json.js";
import type { ControllerFrame } from "./types.js";

/**
 * `next`, with the very objects of `last` for all that has not changed, or `last` itself if nothing has. So a renderer
 * that compares by identity, as React does, can skip its work.
 */
export function keepUnchanged(last: ControllerFrame | undefined, next: ControllerFrame): ControllerFrame {
  if (!last) return next;
  const fields = Object.keys(next) as (keyof ControllerFrame)[];
  // Events that equal those of the last frame have happened again.
  const isSame = (field: keyof ControllerFrame): boolean =>
    sameJson(last[field], next[field]) && (field !== "events" || next.events.length === 0);
  const same = fields.filter(isSame);
  return same.length === fields.length
    ? last
    : { ...next, ...Object.fromEntries(same.map((field) => [field, last[field]])) };
}
