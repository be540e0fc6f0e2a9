// The second half of a wave: pieces fall, columns close and empty cells refill.
import type { Cause } from "../core/events.js";
import { closeColumns } from "../reducers/compress-columns.js";
import { fall, type Feed } from "../reducers/fall.js";
import { invoke, placedAt } from "./hooks.js";
import type { Live } from "./live.js";
import { kindOf } from "./rules.js";
import { makeTile } from "./tiles.js";

/** New pieces: plain ones from the generator, unless a fixture at their entry has something else. */
class Refills implements Feed {
  private readonly live: Live;

  constructor(live: Live) {
    this.live = live;
  }

  entersAt(cell: number): boolean {
    const { grid, rules } = this.live;
    const fixture = grid.rich ? grid.layers.fixture[cell] : undefined;
    return fixture !== undefined && kindOf(rules.catalog, fixture).feed !== undefined;
  }

  spawn(cell: number, entry: number, fromRow: number): void {
    const { live } = this;
    if (!this.entersAt(entry) || !this.spawnOwn(cell, entry, fromRow)) {
      live.grid.spawnPlain(cell, live.randomColor(), "refill", fromRow);
    }
  }

  private spawnOwn(cell: number, entry: number, fromRow: number): boolean {
    const { live } = this;
    const { catalog } = live.rules;
    const placed = placedAt(live, entry, "fixture");
    const { part, owner } = catalog.kinds.get(placed.tile.kind)!;
    const tile = invoke(live, owner, (context) => {
      const spec = part.feed!(context, placed);
      if (spec && kindOf(catalog, spec).layer !== "piece") throw new Error(`it fed ${spec.kind}, which is no piece`);
      return spec && makeTile(catalog, spec, () => live.randomColor());
    });
    if (tile) live.grid.spawn(cell, "piece", tile, "refill", fromRow);
    return tile !== undefined;
  }
}

/** With `refills` off, a level that refills only lets its pieces fall straight, and keeps its gaps for later. */
export function settle(live: Live, refills: boolean, cause: Cause = "fall"): void {
  const { grid } = live;
  const { level, flow } = live.rules;
  const feed = refills && level.refill ? new Refills(live) : undefined;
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
