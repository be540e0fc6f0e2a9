// How the fields of a tile's kind change what a hit does, where they need no hook.
import { sidesOf } from "../../board/geometry.js";
import { isFor } from "../../api/goals.js";
import type { Layer, Tile } from "../../core/types.js";
import { kindOf } from "../../kernel/contracts/catalog.js";
import type { Part } from "../../kernel/contracts/part.js";
import { changeGoal } from "../../kernel/live/goals.js";
import type { Live } from "../../kernel/live/live.js";
import type { GridMatch } from "../../reducers/shapes.js";
import { longFalls } from "../terrain/long-falls.js";
import { counting } from "./counting.js";
import { guard } from "./guard.js";
import { hitLayers, noteCovered } from "./hits.js";
import { lend } from "./lend.js";

function countHit(live: Live, tile: Tile): void {
  live.saved.goals.forEach((goal, index) => isFor(goal, tile) && changeGoal(live, index, -1, tile.id));
}

/** Counts a hit toward the goals that ask for hits, and returns whether the tile shrugs it off. */
function withstandsHit(live: Live, cell: number, layer: Layer): boolean {
  const tile = live.grid.tilesOn(layer)[cell]!;
  const { indestructible, countsWhenHit } = kindOf(live.rules.catalog, tile);
  if (countsWhenHit) countHit(live, tile);
  return Boolean(indestructible);
}

function breaksForMatch({ rules, wave }: Live, tile: Tile): boolean {
  const { item, owner } = rules.catalog.kinds.get(tile.kind)!;
  return guard(owner, () => item.breaksFor!(lend(tile), wave.color!));
}

function isBrittle(live: Live, tile: Tile | undefined): boolean {
  if (tile === undefined) return false;
  const { brittle, breaksFor } = kindOf(live.rules.catalog, tile);
  return Boolean(brittle) && (!breaksFor || breaksForMatch(live, tile));
}

/** Hits the brittle tiles beside a match. */
function hitBeside(live: Live, { cells }: GridMatch): void {
  const { cover, piece } = live.grid.layers;
  for (const cell of cells) {
    for (const step of sidesOf(live.grid, cell)) {
      const beside = cell + step;
      if (isBrittle(live, cover[beside]) || isBrittle(live, piece[beside])) hitLayers(live, beside, "match");
    }
  }
}

/**
 * What a kind needs if it is a cover, a fixture, `brittle` or `indestructible`, or counts toward goals in its own way.
 */
export const blockers: Part = {
  name: "blockers",
  isPart: true,
  needs: [counting, longFalls],
  // A hit is offered to this part first, then to a kind's hook, and then it may fire the tile.
  order: 96,
  install({ layerHooks, rulings }) {
    if (!rulings.paysCovered) layerHooks.beforeClearing.push(noteCovered);
    layerHooks.takesHit.push(withstandsHit);
    layerHooks.afterHits.push(hitBeside);
  },
};
