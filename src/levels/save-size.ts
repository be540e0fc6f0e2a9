// A save has a limit, and each tile in it has a copy of its data.
import { isPlain, LAYERS, listTiles } from "../board/board.js";
import { toBoard } from "../board/transfer.js";
import { MAX_SIZE, readJson } from "../core/json.js";
import { kindOf } from "../kernel/contracts/catalog.js";
import type { Rules } from "../kernel/contracts/rules.js";
import { tilesToCome } from "../kernel/kinds/in-play.js";

/** What a save has for its tiles, beside at most 128×128 cells, 100 goals and a few counters. */
export const ROOM_FOR_TILES = MAX_SIZE - 200_000;

export const OUTGROWS_SAVE =
  "the data of the tiles that play brings could make a save larger than 8 MB, which would not open. Shorten it";

function sizeOf(value: unknown): number {
  const budget = { room: MAX_SIZE };
  readJson(value, "bad-level", "the data of a tile", budget);
  return MAX_SIZE - budget.room;
}

/** Whether the tiles would be too much for a save, if every cell got the largest that play can bring to each layer. */
export function canOutgrowSave(rules: Rules): boolean {
  const { catalog, layout, cells } = rules;
  const largest = LAYERS.map(() => 0);
  for (const { kind, data = kindOf(catalog, { kind }).data } of tilesToCome(rules)) {
    if (data === undefined) continue;
    const layer = LAYERS.indexOf(kindOf(catalog, { kind }).layer);
    largest[layer] = Math.max(largest[layer]!, sizeOf([{ id: 0, kind, color: 0, hits: 0, data }]));
  }
  const perCell = largest.reduce((sum, size) => sum + size);
  if (perCell === 0) return false;
  const written = listTiles(toBoard(layout)).flatMap(({ tile }) => (isPlain(tile) ? [] : [tile]));
  return sizeOf(written) + cells.length * perCell > ROOM_FOR_TILES;
}
