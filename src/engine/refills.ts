// New pieces: where they enter, how far they fall, and what they are.
import { spawnPlain, spawnTile } from "../core/tiles.js";
import type { Tile } from "../core/types.js";
import type { Lane } from "../reducers/flow.js";
import { invoke, placedAt } from "./hooks.js";
import type { Live } from "./live.js";
import { makeTile, pieceProblem } from "./make-tile.js";
import { kindOf } from "./rules.js";

function hasFeeder({ grid, rules }: Live, cell: number): boolean {
  const fixture = grid.rich ? grid.layers.fixture[cell] : undefined;
  return fixture !== undefined && kindOf(rules.catalog, fixture).feed !== undefined;
}

/** What the fixture of a cell sends in, unless that is a plain piece. */
function askFeeder(live: Live, cell: number): Omit<Tile, "id"> | undefined {
  const { catalog } = live.rules;
  const placed = placedAt(live, cell, "fixture");
  const { part, owner } = catalog.kinds.get(placed.tile.kind)!;
  return invoke(live, owner, (context) => {
    const spec = part.feed!(context, placed);
    const problem = spec && pieceProblem(catalog, spec);
    if (problem) throw new Error(problem);
    return spec && makeTile(catalog, spec, () => live.randomColor());
  });
}

/** Fills the free cells from place `top` down, as far as the next feeder. */
function fillFrom(live: Live, lane: Lane, top: number): void {
  const { grid } = live;
  const entry = lane[top]!;
  let lowest = top;
  while (lowest > 0 && grid.isFree(lane[lowest - 1]!) && !hasFeeder(live, lane[lowest - 1]!)) lowest--;
  for (let place = lowest, fromRow = grid.row(entry) - 1; place <= top; place++, fromRow--) {
    const tile = hasFeeder(live, entry) ? askFeeder(live, entry) : undefined;
    if (tile) spawnTile(grid, lane[place]!, "piece", tile, "refill", fromRow);
    else spawnPlain(grid, lane[place]!, live.randomColor(), "refill", fromRow);
  }
}

export function refillLane(live: Live, lane: Lane): void {
  const { grid, rules } = live;
  const top = lane.length - 1;
  for (let place = top; place >= (grid.rich ? 0 : top); place--) {
    const cell = lane[place]!;
    if (grid.isFree(cell) && (rules.inlets[cell] || hasFeeder(live, cell))) fillFrom(live, lane, place);
  }
}
