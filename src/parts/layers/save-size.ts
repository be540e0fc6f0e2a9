// A save has a limit, and each tile in it has a copy of its data.
import { LAYERS } from "../../board/board.js";
import { MAX_SIZE, sizeOfJson } from "../../core/json.js";
import { kindOf } from "../../kernel/contracts/catalog.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import type { Live } from "../../kernel/live/live.js";

/** The room that a save has for tiles, beside at most 128×128 cells, 100 goals and a few counters. */
export const ROOM_FOR_TILES = MAX_SIZE - 200_000;

/** More than a tile takes beside its kind's name and its data, with what a built-in kind adds to that in play. */
const BARE_TILE = 80;

/** Whether the tiles would be too much for a save, if every cell got the largest that the level can bring to each layer. */
export function canOutgrowSave(rules: Rules): boolean {
  const { catalog, layout, cells } = rules;
  const sizeOf = (kind: string, data = kindOf(catalog, { kind }).data): number =>
    BARE_TILE + kind.length + sizeOfJson(data, 4);
  const largest = new Map<string, number>();
  for (const { kind, data } of rules.tilesToCome) {
    const { layer } = kindOf(catalog, { kind });
    largest.set(layer, Math.max(largest.get(layer) ?? 0, sizeOf(kind, data)));
  }
  let size = sizeOfJson(layout.geometry.terrain);
  for (const layer of LAYERS) {
    size += cells.length * (largest.get(layer) ?? 0);
    for (const tile of layout.layers[layer]) if (tile) size += sizeOf(tile.kind, tile.data);
  }
  return size > ROOM_FOR_TILES;
}

/** More than a state's generator and the names of its board's fields take. */
const OVERHEAD = 1000;
/** What a cell takes, and the key of a tile. */
const SLOT = 8;

/** At least what `restore` will count, without making the state. */
function sizeOfSave({ grid, rules, saved }: Live): number {
  let size = OVERHEAD + SLOT * grid.width * grid.height + sizeOfJson(saved) + sizeOfJson(grid.geometry.terrain);
  for (const layer of grid.usedLayers) {
    const tiles = grid.tilesOn(layer);
    // A tile lies in `state.board.tiles`.
    for (const cell of rules.cells) if (tiles[cell]) size += SLOT + sizeOfJson(tiles[cell], 3);
  }
  return size;
}

export function fitsSave(live: Live): boolean {
  return live.saved.goals.every(({ left }) => left <= Number.MAX_SAFE_INTEGER) && sizeOfSave(live) <= MAX_SIZE;
}
