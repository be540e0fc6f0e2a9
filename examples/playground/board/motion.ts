import type { TimelineOptions } from "tilefall/timeline";
import { formatNumber, prefersStillness } from "../ui/dom.js";

/** How this site plays turns. */
export const motion = (): Pick<TimelineOptions, "speed" | "burstText"> => ({
  speed: prefersStillness() ? 0 : 1,
  burstText: ({ points }) => formatNumber(points),
});
