// Tiles and matches as they are shown to a kind or a mechanic.
import { topLeftOf } from "../../board/footprint.js";
import { tileOn } from "../../board/tiles.js";
import { copyJson } from "../../core/json.js";
import type { Layer, Match, PlacedTile, Tile } from "../../core/types.js";
import type { Live } from "../../kernel/live/live.js";
import { toMatch, type GridMatch } from "../../reducers/shapes.js";

/** A copy for a hook, which might change it in place and so reach the caller's state. */
export function lend(tile: Tile): Tile {
  const { size, data } = tile;
  if (data === undefined && !size) return { ...tile };
  return { ...tile, ...(size && { size: { ...size } }), ...(data !== undefined && { data: copyJson(data) }) };
}

export function placedAt({ grid }: Live, cell: number, layer: Layer): PlacedTile {
  return { tile: lend(tileOn(grid, cell, layer)!), at: grid.at(topLeftOf(grid, cell, layer)), layer };
}

export function lendMatch({ grid }: Live, match: GridMatch): Match {
  const inside = match.inside?.map((cell) => grid.at(cell));
  return { ...toMatch(grid, match), ...(inside && { loop: { inside } }) };
}
