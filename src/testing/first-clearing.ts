// What the events of a turn tell of its first clearing. They do not mark its end: what follows may be wave 1 as well.
import type { GameEvent } from "../core/events.js";

/** The bounds of a score that the events do not give exactly. */
export interface PointRange {
  readonly least: number;
  readonly most: number;
}

/**
 * Whether an event is certainly of the first clearing. A chain block's hits and a whole wave's points have no `source`.
 */
export function isOfFirstClearing(event: GameEvent): boolean {
  const isHit = "cause" in event && (event.cause === "match" || event.cause === "blast");
  return event.wave === 1 && (isHit || event.source !== undefined);
}

/**
 * What a move has scored once its first clearing is over. A mechanic's points look the same before the clearing,
 * during it and after it, so they may count or not.
 */
export function firstClearingPoints(events: readonly GameEvent[]): PointRange {
  let least = 0;
  let most = 0;
  for (const event of events) {
    if (event.type !== "scored" || event.wave > 1) continue;
    const isCertain = isOfFirstClearing(event);
    if (isCertain || event.points < 0) least += event.points;
    if (isCertain || event.points > 0) most += event.points;
  }
  return { least, most };
}
