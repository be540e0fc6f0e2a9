// The second half of a wave: pieces fall, columns close and empty cells refill.
import type { Cause } from "../core/events.js";
import { closeColumns } from "../reducers/compress-columns.js";
import { fall } from "../reducers/fall.js";
import type { Lane } from "../reducers/flow.js";
import type { Live } from "./live.js";
import { refillLane } from "./refills.js";

/** With `refills` off, a level that refills only lets its pieces fall straight, and keeps its gaps for later. */
export function settle(live: Live, refills: boolean, cause: Cause = "fall"): void {
  const { grid } = live;
  const { level, flow } = live.rules;
  const feed = refills && level.refill ? (lane: Lane) => refillLane(live, lane) : undefined;
  const slides = refills || !level.refill;
  // A cover or a fixed piece that goes can free tiles far from it.
  if (grid.rich) grid.touchAll();
  if (level.compress) {
    fall(grid, flow, cause, undefined, false);
    grid.log?.nextStep();
    closeColumns(grid);
    if (!feed && !flow.winding && !grid.rich) return;
  }
  fall(grid, flow, cause, feed, slides);
}
