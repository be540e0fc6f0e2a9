// What a hit does to the tiles of a cell. Nothing is hit twice in one wave.
import { isFor } from "../../api/goals.js";
import { footprintOf, topLeftOf } from "../../board/footprint.js";
import { NOWHERE } from "../../board/keys.js";
import { removeTile, updateTile } from "../../board/tiles.js";
import type { Cause } from "../../core/events.js";
import { NONE } from "../../core/none.js";
import type { Layer, Tile } from "../../core/types.js";
import { kindOf } from "../contracts/catalog.js";
import { guard, invoke, lend, placedAt } from "../kinds/invoke.js";
import { changeGoal } from "../live/goals.js";
import type { Live } from "../live/live.js";
import { scoreClearing } from "./score.js";

/** Hits on some cells, scored together. */
interface Strike {
  readonly cells: readonly number[];
  readonly cause: Cause;
  /** A blast does, whatever stands on the floor. */
  readonly reachesFloor: boolean;
}

const PIECE = 1;
const FLOOR = 2;

export function isStruck({ wave }: Live, cell: number): boolean {
  return wave.isClearing && (wave.struck[cell]! & PIECE) !== 0;
}

/** Claims a cell's piece, or its floor, for this wave. Returns false if something else already has. */
export function claim({ wave }: Live, cell: number, layerBit = PIECE): boolean {
  if (wave.struck[cell]! & layerBit) return false;
  wave.struck[cell]! |= layerBit;
  wave.anyStruck = true;
  return true;
}

function hitFloor(live: Live, cell: number, cause: Cause): void {
  if (live.grid.layers.floor[cell] && claim(live, cell, FLOOR)) damage(live, cell, "floor", cause);
}

/** Removes a plain, colored or special piece. */
function clearPiece(live: Live, cell: number, cause: Cause): void {
  const { heat } = live.driver;
  removeTile(live.grid, cell, "piece", cause);
  live.wave.cleared++;
  if (heat) heat[cell]!++;
  if (live.grid.isLayered) hitFloor(live, cell, cause);
}

function countHit(live: Live, tile: Tile): void {
  live.saved.goals.forEach((goal, index) => isFor(goal, tile) && changeGoal(live, index, -1, tile.id));
}

/** A big tile takes one hit a wave, wherever that lands. Returns whether a cover on any of its cells shields it. */
function claimWhole(live: Live, cell: number, tile: Tile): boolean {
  const { grid } = live;
  const cells = footprintOf(grid, topLeftOf(grid, cell), tile);
  const bare = cells.filter((other) => !grid.layers.cover[other]);
  for (const other of bare) claim(live, other);
  return bare.length < cells.length;
}

function damage(live: Live, cell: number, layer: Layer, cause: Cause): void {
  const { grid, rules, wave } = live;
  const tile = grid.layers[layer][cell]!;
  const { indestructible, countsWhenHit, onHit, fire } = kindOf(rules.catalog, tile);
  if (countsWhenHit) countHit(live, tile);
  if (indestructible) return;
  if (onHit) {
    const { owner } = rules.catalog.kinds.get(tile.kind)!;
    invoke(live, owner, (context) => onHit(context, placedAt(live, cell, layer), { cause, color: wave.color }));
  } else if (tile.hits !== undefined && tile.hits > 1) {
    updateTile(grid, cell, layer, { ...tile, hits: tile.hits - 1 }, cause);
    wave.hits++;
  } else if (layer === "piece" && fire) rules.ignite(live, cell);
  else if (layer === "piece" && (tile.color !== null || tile.wild)) clearPiece(live, cell, cause);
  else {
    removeTile(grid, cell, layer, cause);
    wave.hits++;
  }
}

/** Hits a cell's cover if it has one, and otherwise its piece. Returns whether anything took the hit. */
export function hit(live: Live, cell: number, cause: Cause): boolean {
  const { grid } = live;
  if (grid.isLayered) {
    if (!grid.isOpen(cell) || !claim(live, cell)) return false;
    const layer = grid.layers.cover[cell] ? "cover" : "piece";
    const piece = grid.layers.piece[cell];
    if (piece?.size && claimWhole(live, cell, piece) && layer === "piece") return false;
    if (grid.layers[layer][cell]) {
      damage(live, cell, layer, cause);
      return true;
    }
  }
  if (!grid.hasPiece(cell)) return false;
  clearPiece(live, cell, cause);
  return true;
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

/** Hits the brittle tiles beside a matched cell. */
export function hitBeside(live: Live, cell: number): void {
  const { layers, geometry } = live.grid;
  const { cover, piece } = layers;
  for (const step of geometry.sides[cell & 1]!) {
    const beside = cell + step;
    if (isBrittle(live, cover[beside]) || isBrittle(live, piece[beside])) hit(live, beside, "match");
  }
}

/** Makes the hits of a strike and scores them at `anchor`, with the pieces in `spent` that it used up. */
export function strike(
  live: Live,
  { cells, cause, reachesFloor }: Strike,
  anchor: number,
  spent: readonly number[] = NONE,
): void {
  const { grid } = live;
  const emptied = [...spent];
  for (const cell of cells) {
    if (hit(live, cell, cause) && !grid.hasPiece(cell)) emptied.push(cell);
    if (reachesFloor && grid.isLayered && grid.isOpen(cell)) hitFloor(live, cell, cause);
  }
  for (const cell of spent) clearPiece(live, cell, cause);
  scoreClearing(live, { shape: "blast", color: null, size: live.wave.cleared }, anchor, emptied, cause);
}

/** Makes a strike in its turn: in this wave or, between waves, in the next. */
export function queueStrike(live: Live, hits: Strike, source: number): void {
  const takeEffect = (): void => strike(live, hits, hits.cells.find((cell) => live.grid.isOpen(cell)) ?? NOWHERE);
  live.wave.pending.push({ source, takeEffect });
}
