// What a hit does to the tiles of a cell, whatever their kinds. Nothing is hit twice in one wave.
import { footprintOf, topLeftOf } from "../../board/footprint.js";
import { removePiece, removeTile, updateTile } from "../../board/tiles.js";
import type { Cause } from "../../core/events.js";
import type { Layer, Tile } from "../../core/types.js";
import type { LiveBoard } from "../../kernel/live/live-board.js";
import { countCleared, hitPlain } from "../../kernel/turn/hit.js";
import type { GridMatch } from "../../reducers/shapes.js";

// The bits of `wave.struck`.
const PIECE = 1;
const FLOOR = 2;

export function isStruck({ wave }: LiveBoard, cell: number): boolean {
  return wave.isClearing && (wave.struck[cell]! & PIECE) !== 0;
}

/** Claims a cell's piece, or its floor, for this wave. Returns false if something else already has. */
export function claim({ wave }: LiveBoard, cell: number, layerBit = PIECE): boolean {
  if (wave.struck[cell]! & layerBit) return false;
  wave.struck[cell]! |= layerBit;
  wave.anyStruck = true;
  return true;
}

export function hitFloor(live: LiveBoard, cell: number, cause: Cause): void {
  if (live.grid.layers.floor[cell] && claim(live, cell, FLOOR)) damage(live, cell, "floor", cause);
}

/** Removes a plain, colored or special piece, which hits the floor under it. */
export function clearOverFloor(live: LiveBoard, cell: number, cause: Cause): void {
  const { grid } = live;
  if (grid.layers.piece[cell]?.size) removeTile(grid, cell, "piece", cause);
  else removePiece(grid, cell, cause);
  countCleared(live, cell);
  if (grid.isLayered) hitFloor(live, cell, cause);
}

/** Claims all bare cells of a big tile, which takes one hit a wave. Returns whether a cover on any cell shields it. */
function claimWhole(live: LiveBoard, cell: number, tile: Tile): boolean {
  const { grid } = live;
  const cells = footprintOf(grid, topLeftOf(grid, cell), tile);
  const bare = cells.filter((other) => !grid.layers.cover[other]);
  for (const other of bare) claim(live, other);
  return bare.length < cells.length;
}

function damage(live: LiveBoard, cell: number, layer: Layer, cause: Cause): void {
  const { grid, rules, wave } = live;
  const tile = grid.tilesOn(layer)[cell]!;
  for (const takesHit of rules.layerHooks.takesHit) if (takesHit(live, cell, layer, cause)) return;
  if (hasHitsToSpare(tile)) {
    updateTile(grid, cell, layer, { ...tile, hits: tile.hits! - 1 }, cause);
    wave.hits++;
  } else if (layer === "piece" && (tile.color !== null || tile.wild)) clearOverFloor(live, cell, cause);
  else {
    removeTile(grid, cell, layer, cause);
    wave.hits++;
  }
}

export const hasHitsToSpare = ({ hits = 1 }: Tile): boolean => hits > 1;

/** Hits a cell's cover if it has one, and otherwise its piece. Returns whether anything took the hit. */
export function hitLayers(live: LiveBoard, cell: number, cause: Cause): boolean {
  const { grid } = live;
  if (!grid.isLayered) return hitPlain(live, cell, cause);
  if (!grid.isOpen(cell) || !claim(live, cell)) return false;
  const layer = grid.layers.cover[cell] ? "cover" : "piece";
  const piece = grid.layers.piece[cell];
  if (piece?.size && claimWhole(live, cell, piece) && layer === "piece") return false;
  if (grid.tilesOn(layer)[cell]) damage(live, cell, layer, cause);
  else if (grid.hasPiece(cell)) clearOverFloor(live, cell, cause);
  else return false;
  return true;
}

/** Notes the matches that lie wholly under covers. It runs before any clears, since one may uncover another. */
export function noteCovered({ grid, wave }: LiveBoard, matches: readonly GridMatch[]): void {
  if (!grid.usedLayers.includes("cover")) return;
  wave.covered = new Set(matches.filter(({ cells }) => cells.every((cell) => grid.layers.cover[cell])));
}
