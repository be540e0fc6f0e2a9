// A big tile is stored in each of its cells, and known by its top-left one.
import { TilefallError } from "../core/errors.js";
import type { Layer, Tile } from "../core/types.js";
import { sidesOf } from "./geometry.js";
import type { Grid } from "./grid.js";

/** The cells that a tile covers from its top left, in reading order. One that is off the board is in the border. */
export function footprintOf(grid: Grid, topLeft: number, { size }: Pick<Tile, "size">): number[] {
  if (!size) return [topLeft];
  const { col, row } = grid.at(topLeft);
  const cells: number[] = [];
  for (let down = 0; down < size.height; down++) {
    for (let across = 0; across < size.width; across++) cells.push(grid.find({ col: col + across, row: row + down }));
  }
  return cells;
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
