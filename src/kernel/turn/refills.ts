// New pieces: where they enter, how far they fall, and what they are.
import type { Tile } from "../../core/types.js";
import type { Lane } from "../../reducers/flow.js";
import { pour } from "../../reducers/pour.js";
import { kindOf } from "../contracts/catalog.js";
import { invoke, placedAt } from "../kinds/invoke.js";
import { makeTile, pieceProblem } from "../kinds/make-tile.js";
import { randomColor } from "../live/chance.js";
import type { Live } from "../live/live.js";

function hasFeeder({ grid, rules }: Live, cell: number): boolean {
  const fixture = grid.isLayered ? grid.layers.fixture[cell] : undefined;
  return fixture !== undefined && kindOf(rules.catalog, fixture).feed !== undefined;
}

/** What the fixture of a cell sends in, unless that is a plain piece. */
function askFeeder(live: Live, cell: number): Omit<Tile, "id"> | undefined {
  const { catalog, rulings } = live.rules;
  // What it brings could keep a long cascade going for ever.
  if (live.turn.wave >= rulings.waveLimits.calm) return undefined;
  const placed = placedAt(live, cell, "fixture");
  const { item, owner } = catalog.kinds.get(placed.tile.kind)!;
  return invoke(live, owner, (context) => {
    const spec = item.feed!(context, placed);
    const problem = spec && pieceProblem(catalog, spec);
    if (problem) throw new Error(problem);
    return spec && makeTile(catalog, spec, () => randomColor(live));
  });
}

/** Fills the free cells from place `top` down, as far as the next feeder. */
function fillFrom(live: Live, lane: Lane, top: number): void {
  const { grid } = live;
  let lowest = top;
  while (lowest > 0 && grid.isFree(lane[lowest - 1]!) && !hasFeeder(live, lane[lowest - 1]!)) lowest--;
  const entry = lane[top]!;
  for (let place = lowest; place <= top; place++) {
    const fed = hasFeeder(live, entry) ? askFeeder(live, entry) : undefined;
    pour(grid, entry, lane[place]!, place - lowest, fed ?? randomColor(live));
  }
}

export function refillLane(live: Live, lane: Lane, low: number, high: number): void {
  const { grid, rules } = live;
  const top = lane.length - 1;
  const entersAnywhere = rules.level.inlets !== undefined || (grid.isLayered && grid.usedLayers.includes("fixture"));
  for (let place = high; place >= (entersAnywhere ? low : top); place--) {
    const cell = lane[place]!;
    if (grid.isFree(cell) && (rules.inlets[cell] || hasFeeder(live, cell))) fillFrom(live, lane, place);
  }
}
