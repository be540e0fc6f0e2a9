// The second half of a wave: pieces fall, columns close and empty cells refill.
import { touchGaps } from "../../board/touched.js";
import type { Cause } from "../../core/events.js";
import { closeColumns } from "../../reducers/compress-columns.js";
import { fall } from "../../reducers/fall.js";
import type { LiveBoard } from "../live/live-board.js";
import { refillLane } from "./refills.js";

function letFall(live: LiveBoard, cause: Cause, slides: boolean, refills: boolean): void {
  const { grid, rules } = live;
  let { flow } = rules;
  if (!slides && flow.donors.length > 0) flow = { ...flow, donors: [] };
  const { beforeFall } = rules.hooks;
  for (let place = 0; place < beforeFall.length; place++) flow = beforeFall[place]!(live, flow);
  if (flow.donors.length > 0 || canFillOldGaps(live)) touchGaps(grid);
  fall(grid, flow, cause, refills ? (lane, low, high) => refillLane(live, flow.inlets, lane, low, high) : undefined);
}

/**
 * Whether pieces may fall into a gap that this move has not touched: one under a blocker that has gone, one that another
 * lane can feed, or one that the player has moved a piece over. Walls and inlets leave such gaps even with refills.
 */
function canFillOldGaps({ grid, rules }: LiveBoard): boolean {
  const isRerouted = rules.hasOwnInlets || (rules.flow.portals ?? grid.geometry.canPass) !== undefined;
  return grid.isLayered || rules.slide || isRerouted || (!rules.refill && !rules.input.traits.picksMatches);
}

function closeGaps(live: LiveBoard, isRefillDue: boolean, cause: Cause): void {
  const { grid, rules } = live;
  const { compress, refill, slide, masks } = rules;
  if (rules.mechanics.length > 0 || (compress && canFillOldGaps(live))) grid.touchAll();
  if (compress) {
    letFall(live, cause, false, false);
    grid.log?.nextStep();
    const isOpenField = rules.cells.length === grid.width * grid.height && !grid.geometry.canPass;
    closeColumns(grid, isOpenField && !grid.isLayered && !(masks.held ?? masks.hidden ?? masks.still));
    if (!refill && !slide && !rules.flow.portals && !grid.geometry.canPass) return;
  }
  const waitsForRefills = refill && !isRefillDue;
  letFall(live, cause, !waitsForRefills, refill && isRefillDue);
}

/** Unless `isRefillDue`, a level that refills keeps its gaps for later, and so lets nothing slide into them. */
export function settle(live: LiveBoard, isRefillDue: boolean, cause: Cause = "fall"): void {
  const { still } = live.rules.masks;
  if (still) still(live, () => closeGaps(live, isRefillDue, cause));
  else closeGaps(live, isRefillDue, cause);
}
