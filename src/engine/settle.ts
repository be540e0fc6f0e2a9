// The second half of a wave: pieces fall, columns close and empty cells refill.
import type { Cause } from "../core/events.js";
import { NOWHERE } from "../core/keys.js";
import { closeColumns } from "../reducers/compress-columns.js";
import { fall } from "../reducers/fall.js";
import type { Lane } from "../reducers/flow.js";
import type { Live } from "./live.js";
import { withPortals } from "./portals.js";
import { refillLane } from "./refills.js";

function letFall(live: Live, cause: Cause, slides: boolean, refills: boolean): void {
  const { grid, rules } = live;
  let { flow } = rules;
  if (!slides && flow.donors.length > 0) flow = { ...flow, donors: [] };
  if (flow.portals) flow = withPortals(live, flow, flow.portals);
  fall(grid, flow, cause, refills ? (lane: Lane) => refillLane(live, lane) : undefined);
}

/** With `refills` off, a level that refills keeps its gaps for later, and so lets nothing slide into them. */
export function settle(live: Live, refills: boolean, cause: Cause = "fall"): void {
  const { grid } = live;
  const { compress, refill, slide, input } = live.rules.level;
  // Pieces fall within what was touched, unless a blocker goes, they slide, or they were moved over an old gap.
  if (grid.rich || slide || live.rules.hooked.length > 0 || (!refill && input !== "tap")) grid.touchAll();
  if (compress) {
    letFall(live, cause, false, false);
    grid.log?.nextStep();
    closeColumns(grid, !grid.rich && live.piece === NOWHERE && live.rules.cells.length === grid.width * grid.height);
    if (!refill && !slide && !live.rules.flow.portals) return;
  }
  letFall(live, cause, refills || !refill, refills && refill);
}
