// New pieces: where they enter, how far they fall, and what they are.
import { spawnPlain } from "../../board/tiles.js";
import type { Lane } from "../../reducers/flow.js";
import { pour } from "../../reducers/pour.js";
import { randomColor } from "../live/chance.js";
import type { LiveBoard } from "../live/live-board.js";

/** The `pourRefill` of a game in which no part has a say. */
export function pourPlain(live: LiveBoard, entry: number, gap: number, ahead: number): void {
  pour(live.grid, entry, gap, ahead, randomColor(live), spawnPlain);
}

/** Fills the free cells from place `top` down, as far as the next feeder. */
function fillFrom(live: LiveBoard, lane: Lane, top: number): void {
  const { grid, rules } = live;
  let lowest = top;
  while (lowest > 0 && grid.isFree(lane[lowest - 1]!) && !rules.feedsAt?.(live, lane[lowest - 1]!)) lowest--;
  for (let place = lowest; place <= top; place++) rules.pourRefill(live, lane[top]!, lane[place]!, place - lowest);
}

export function refillLane(live: LiveBoard, inlets: readonly boolean[], lane: Lane, low: number, high: number): void {
  const { grid, rules } = live;
  const top = lane.length - 1;
  const entersAnywhere = rules.hasOwnInlets || (grid.isLayered && grid.usedLayers.includes("fixture"));
  for (let place = high; place >= (entersAnywhere ? low : top); place--) {
    const cell = lane[place]!;
    if (grid.isFree(cell) && (inlets[cell] || rules.feedsAt?.(live, cell))) fillFrom(live, lane, place);
  }
}
