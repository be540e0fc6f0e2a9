// A big tile is stored in each of its cells, and known by its top-left one.
import { TilefallError } from "../core/errors.js";
import type { Layer, Tile } from "../core/types.js";
import { blockCells, sidesOf } from "./geometry.js";
import type { Grid } from "./grid.js";

/** The cells that a tile covers from its top left, in reading order. If it reaches past the board, some are in the border. */
export function footprintOf(grid: Grid, topLeft: number, { size }: Pick<Tile, "size">): number[] {
  return size ? blockCells(grid, topLeft, size.width, size.height) : [topLeft];
}

/** The top-left cell of the tile that is in this one. */
export function topLeftOf(grid: Grid, cell: number, layer: Layer = "piece"): number {
  const tiles = grid.tilesOn(layer);
  const tile = tiles[cell];
  if (!tile?.size) return cell;
  const { inRow, inColumn } = grid.geometry;
  while (tiles[cell - inRow]?.id === tile.id) cell -= inRow;
  while (tiles[cell - inColumn]?.id === tile.id) cell -= inColumn;
  return cell;
}

/** Throws unless all the cells of each big tile go the same way. No input moves one, so only other callers ask. */
export function keepWhole(grid: Grid, from: readonly number[], to: readonly number[]): void {
  if (!grid.isLayered) return;
  const steps = new Map(from.map((cell, index) => [cell, to[index]! - cell]));
  for (const [cell, step] of steps) {
    const tile = grid.layers.piece[cell];
    const isTornAt = (side: number): boolean =>
      grid.layers.piece[cell + side]?.id === tile!.id && (steps.get(cell + side) ?? 0) !== step;
    if (tile?.size && sidesOf(grid, cell).some(isTornAt)) {
      throw new TilefallError("bad-argument", `that would tear the big ${tile.kind} apart. Move all its cells or none`);
    }
  }
}
