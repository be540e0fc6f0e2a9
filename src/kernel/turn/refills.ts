// New pieces: where they enter, how far they fall, and what they are.
import { spawnPlain } from "../../board/tiles.js";
import type { Lane } from "../../reducers/flow.js";
import { pour } from "../../reducers/pour.js";
import type { Feeder } from "../contracts/board-rules.js";
import { randomColor } from "../live/chance.js";
import type { LiveBoard } from "../live/live-board.js";

function feederAt(live: LiveBoard, cell: number): Feeder<LiveBoard> | undefined {
  const { grid, rules } = live;
  if (!grid.isLayered || !grid.layers.fixture[cell]) return undefined;
  for (const feeder of rules.layerHooks.feeders) if (feeder.isAt(live, cell)) return feeder;
  return undefined;
}

/** Fills the free cells from place `top` down, as far as the next feeder. */
function fillFrom(live: LiveBoard, lane: Lane, top: number): void {
  const { grid } = live;
  let lowest = top;
  while (lowest > 0 && grid.isFree(lane[lowest - 1]!) && !feederAt(live, lane[lowest - 1]!)) lowest--;
  const entry = lane[top]!;
  for (let place = lowest; place <= top; place++) {
    const gap = lane[place]!;
    const isFed = feederAt(live, entry)?.feed(live, entry, gap, place - lowest);
    if (!isFed) pour(grid, entry, gap, place - lowest, randomColor(live), spawnPlain);
  }
}

export function refillLane(live: LiveBoard, inlets: readonly boolean[], lane: Lane, low: number, high: number): void {
  const { grid, rules } = live;
  const top = lane.length - 1;
  const entersAnywhere = rules.hasOwnInlets || (grid.isLayered && grid.usedLayers.includes("fixture"));
  for (let place = high; place >= (entersAnywhere ? low : top); place--) {
    const cell = lane[place]!;
    if (grid.isFree(cell) && (inlets[cell] || feederAt(live, cell))) fillFrom(live, lane, place);
  }
}
