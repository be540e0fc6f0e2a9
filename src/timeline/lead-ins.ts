// What a special piece does between the blast that sets it off and its own.
import { lastOf } from "../core/built-ins.js";
import type { Cell } from "../core/types.js";
import type { BlastPlan } from "./blast.js";
import type { Change } from "./steps.js";
import type { Firing } from "./moments.js";
import type { TimelineSettings } from "./options.js";
import { cellKey, routeThrough } from "./route.js";
import type { Clip } from "./types.js";

export interface LeadIn {
  /** What firing does to the piece. */
  readonly change: Change;
  /** Where the piece is when it fires. */
  readonly at: Cell;
  readonly look: Pick<Clip, "motion" | "action">;
  readonly ms: number;
  readonly duration: number;
}

/** A partner that fires from elsewhere flies there with its carrier, above the other tiles. */
function ride(change: Change, { clip, arrivals }: BlastPlan, to: Cell): LeadIn[] {
  const arrival = arrivals.get(cellKey(to)) ?? clip.start;
  if (arrival === clip.start) return [];
  const action = { type: "travel", route: routeThrough([[change.at, to]]), swell: 0.2 } as const;
  return [{ change, at: to, look: { motion: "move", action }, ms: clip.start, duration: arrival - clip.start }];
}

/** `earlier` are the blasts of the step before. */
export function leadIns(
  earlier: readonly BlastPlan[],
  blasts: readonly Firing[],
  durations: TimelineSettings["durations"],
): LeadIn[] {
  const carriers = new Map(earlier.map((blast) => [blast.clip.shot.partner?.id, blast]));
  const struck = new Map<number, number>();
  for (const { arrivals } of earlier)
    arrivals.forEach((ms, key) => struck.set(key, Math.min(ms, struck.get(key) ?? ms)));

  return blasts.flatMap(({ own: change, clip: { start, shot } }) => {
    if (!change || change.event.type === "spawned" || change.event.type === "moved") return [];
    const { at, before, event, track } = change;
    const carrier = carriers.get(before.id);
    if (carrier && event.type === "removed" && cellKey(at) !== cellKey(shot.at)) return ride(change, carrier, shot.at);
    // Cues keep to the order of steps, so a struck piece cannot fire until the step before has made its last hit. It
    // pulses meanwhile.
    const ms = struck.get(cellKey(at)) ?? start;
    if (ms >= start || ms < (lastOf(track.clips)?.end ?? 0)) return [];
    const look = { motion: "change", action: { type: "change", before } } as const;
    return { change, at, look, ms, duration: Math.min(durations.change, start - ms) };
  });
}
