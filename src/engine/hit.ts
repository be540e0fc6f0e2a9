// What a hit does to the tiles of a cell. Nothing is hit twice in one wave.
import type { Cause } from "../core/events.js";
import { NOWHERE } from "../core/keys.js";
import { neighborsOf, removeTile, updateTile } from "../core/tiles.js";
import type { Layer } from "../core/types.js";
import { invoke, placedAt } from "./hooks.js";
import { type Live } from "./live.js";
import { kindOf } from "./rules.js";
import { scoreClearing } from "./score.js";

/** Hits that wait for their turn in a wave. */
export interface Strike {
  readonly cells: readonly number[];
  readonly cause: Cause;
  /** A blast reaches the floor, whatever stands on it. */
  readonly blast: boolean;
  readonly source: number;
}

const PIECE = 1;
const FLOOR = 2;

export function isStruck(live: Live, cell: number): boolean {
  return live.clearing && (live.struck[cell]! & PIECE) !== 0;
}

/** Claims a cell's piece, or its floor, for this wave. Returns false if something else already has. */
export function claim(live: Live, cell: number, part = PIECE): boolean {
  if (live.struck[cell]! & part) return false;
  live.struck[cell]! |= part;
  return (live.anyStruck = true);
}

function hitFloor(live: Live, cell: number, cause: Cause): void {
  if (live.grid.layers.floor[cell] && claim(live, cell, FLOOR)) damage(live, cell, "floor", cause);
}

/** Removes a plain, colored or special piece. */
function clearPiece(live: Live, cell: number, cause: Cause): void {
  removeTile(live.grid, cell, "piece", cause);
  live.cleared++;
  if (live.heat) live.heat[cell]!++;
  if (live.grid.rich) hitFloor(live, cell, cause);
}

function damage(live: Live, cell: number, layer: Layer, cause: Cause): void {
  const { grid, rules } = live;
  const tile = grid.layers[layer][cell]!;
  const { indestructible, onHit, fire } = kindOf(rules.catalog, tile);
  if (indestructible) return;
  if (onHit) {
    invoke(live, rules.catalog.kinds.get(tile.kind)!.owner, (context) => onHit(context, placedAt(live, cell, layer)));
  } else if (tile.hits !== undefined && tile.hits > 1) {
    updateTile(grid, cell, layer, { ...tile, hits: tile.hits - 1 }, cause);
    live.hits++;
  } else if (layer === "piece" && fire) {
    live.pending.push({ tile, cell, center: cell, partnerCell: NOWHERE, source: grid.log?.source ?? -1 });
  } else if (layer === "piece" && tile.color !== null) clearPiece(live, cell, cause);
  else {
    removeTile(grid, cell, layer, cause);
    live.hits++;
  }
}

/** Hits a cell's cover if it has one, and otherwise its piece. Returns whether anything took the hit. */
export function hit(live: Live, cell: number, cause: Cause): boolean {
  const { grid } = live;
  if (grid.rich) {
    if (!grid.isOpen(cell) || !claim(live, cell)) return false;
    const layer = grid.layers.cover[cell] ? "cover" : "piece";
    if (grid.layers[layer][cell]) {
      damage(live, cell, layer, cause);
      return true;
    }
  }
  if (!grid.hasPiece(cell)) return false;
  clearPiece(live, cell, cause);
  return true;
}

/** Hits the brittle tiles beside a matched cell. */
export function hitBeside(live: Live, cell: number): void {
  const { grid, rules } = live;
  for (const beside of neighborsOf(grid, cell)) {
    const tiles = [grid.layers.cover[beside], grid.layers.piece[beside]];
    if (tiles.some((tile) => tile && kindOf(rules.catalog, tile).brittle)) hit(live, beside, "match");
  }
}

/** Makes the hits of a blast and scores them, with the pieces in `spent` that it used up. */
export function strike(
  live: Live,
  { cells, cause, blast }: Strike,
  anchor: number,
  spent: readonly number[] = [],
): void {
  const { grid } = live;
  const emptied = [...spent];
  for (const cell of cells) {
    if (hit(live, cell, cause) && !grid.hasPiece(cell)) emptied.push(cell);
    if (blast && grid.rich && grid.isOpen(cell)) hitFloor(live, cell, cause);
  }
  for (const cell of spent) clearPiece(live, cell, cause);
  scoreClearing(live, { shape: "blast", color: null, size: live.cleared }, anchor, emptied, cause);
}
