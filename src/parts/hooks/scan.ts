// The hooks `afterMove` and `afterClearing`, for which the board is searched for each kind's tiles.
import { footprintOf, topLeftOf } from "../../board/footprint.js";
import { NONE } from "../../core/none.js";
import type { Layer, PlacedTile } from "../../core/types.js";
import { kindOf } from "../../kernel/contracts/catalog.js";
import type { Live } from "../../kernel/live/live.js";
import { turnCount } from "../../kernel/live/turn-state.js";
import { invoke } from "../context/invoke.js";
import { placedAt } from "../layers/lend.js";

/**
 * Whether a tile is shown to its kind's hook. A big tile is not if a masked cell hides a floor on it, since the hook
 * would think that the tile lies bare.
 */
function isShown({ grid, rules }: Live, cell: number, layer: Layer): boolean {
  const tile = grid.layers[layer][cell]!;
  const hidesFloor = (covered: number): boolean => !grid.isOpen(covered) && grid.layers.floor[covered] !== undefined;
  const isUnclear = tile.size && !rules.rulings.ignoresMaskedFloors && footprintOf(grid, cell, tile).some(hidesFloor);
  return grid.isOpen(cell) && !isUnclear;
}

/**
 * The name of one of a turn's counts. With `pace`, the player may move again before a turn's end-of-move hooks have
 * run, and this count is then the id of the first tile to enter since. The hooks leave such tiles alone, or a new
 * countdown would be charged for moves that came before it.
 */
export const FIRST_LATER_ID = "firstLaterId";

function tilesOfKind(live: Live, name: string, layer: Layer, firstLaterId: number): PlacedTile[] {
  const { cells } = live.rules;
  const tiles = live.grid.layers[layer];
  const found: PlacedTile[] = [];
  for (let place = 0; place < cells.length; place++) {
    const cell = cells[place]!;
    if (tiles[cell]?.kind !== name || topLeftOf(live.grid, cell, layer) !== cell) continue;
    if (tiles[cell].id < firstLaterId && isShown(live, cell, layer)) found.push(placedAt(live, cell, layer));
  }
  return found;
}

function hasAfterMove({ grid, rules }: Live, layer: Layer): boolean {
  const { cells, catalog } = rules;
  const tiles = grid.tilesOn(layer);
  for (let place = 0; place < cells.length; place++) {
    const tile = tiles[cells[place]!];
    if (tile !== undefined && kindOf(catalog, tile).afterMove) return true;
  }
  return false;
}

/** Runs the kinds' `afterMove`. Most boards have no kind with that hook, which one look at each layer shows. */
export function runKindsAfterMove(live: Live): void {
  if (live.grid.usedLayers.some((layer) => hasAfterMove(live, layer))) runKinds(live, "afterMove");
}

/** Runs a hook of each kind that is on the board, in a step of its own. */
export function runKinds(live: Live, hookName: "afterMove" | "afterClearing"): void {
  const firstLaterId = (hookName === "afterMove" && turnCount(live.turn, FIRST_LATER_ID)) || Infinity;
  for (const [name, { item, owner }] of live.rules.catalog.kinds) {
    const hook = item[hookName];
    const tiles =
      hook && live.grid.usedLayers.includes(item.layer) ? tilesOfKind(live, name, item.layer, firstLaterId) : NONE;
    if (!hook || tiles.length === 0) continue;
    live.grid.log?.nextStep();
    invoke(live, owner, (context) => hook(context, tiles));
  }
}
