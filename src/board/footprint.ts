// A big tile is stored in each of its cells, and known by its top-left one.
import type { Layer, Tile } from "../core/types.js";
import type { Grid } from "./grid.js";

/** The cells that a tile covers from its top left, in reading order. One that is off the board is in the border. */
export function footprintOf(grid: Grid, topLeft: number, { size }: Pick<Tile, "size">): number[] {
  if (!size) return [topLeft];
  const { col, row } = grid.at(topLeft);
  return Array.from({ length: size.width * size.height }, (_, place) =>
    grid.find({ col: col + (place % size.width), row: row + Math.floor(place / size.width) }),
  );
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
