// A save has a limit, and each tile in it has a copy of its data.
import { LAYERS } from "../board/board.js";
import { MAX_SIZE, sizeOfJson } from "../core/json.js";
import { kindOf } from "../kernel/contracts/catalog.js";
import type { Rules } from "../kernel/contracts/rules.js";
import { tilesToCome } from "../kernel/kinds/in-play.js";

/** What a save has for its tiles, beside at most 128×128 cells, 100 goals and a few counters. */
export const ROOM_FOR_TILES = MAX_SIZE - 200_000;

/** More than a tile takes beside its kind's name and its data, with what a built-in kind adds to that in play. */
const BARE_TILE = 80;

/** Whether the tiles would be too much for a save, if every cell got the largest that the level can bring to each layer. */
export function canOutgrowSave(rules: Rules): boolean {
  const { catalog, layout, cells, level } = rules;
  const sizeOf = (kind: string, data = kindOf(catalog, { kind }).data): number =>
    BARE_TILE + kind.length + sizeOfJson(data, 4);
  const named = [...(level.finale ?? []), level.pieceSpecial?.kind ?? "plain"].map((kind) => ({
    kind,
    data: undefined,
  }));
  const largest = new Map<string, number>();
  for (const { kind, data } of [...tilesToCome(rules), ...named]) {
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
