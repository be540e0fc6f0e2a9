import { checkLayer, MAX_COLORS, MAX_SIDE } from "../board/board.js";
import { footprintOf } from "../board/footprint.js";
import { spawnTile } from "../board/tiles.js";
import { badArgument, checkInteger } from "../core/errors.js";
import { checkOptions, readJson } from "../core/json.js";
import { checkSpelling, type OptionNames } from "../core/options.js";
import type { Board, Cell, Layer, Tile } from "../core/types.js";
import { needSquares, openCell, reduce, type Reduction } from "./reduce.js";

const TILE_FIELDS: OptionNames<Omit<Tile, "id">> = {
  kind: true,
  color: true,
  hits: true,
  fixed: true,
  inert: true,
  wild: true,
  size: true,
  data: true,
};

function readSize({ size, fixed, color }: Omit<Tile, "id">, layer: Layer): Tile["size"] {
  if (size === undefined) return undefined;
  const width = checkInteger("tile.size.width", checkOptions("tile.size", size).width, 1, MAX_SIDE);
  const height = checkInteger("tile.size.height", size.height, 1, MAX_SIDE);
  if (layer !== "ground" && !(layer === "piece" && fixed && color === null)) {
    badArgument("tile.size", "left out, except on the ground or on a fixed piece with no color", size);
  }
  return width * height > 1 ? { width, height } : undefined;
}

/** A clean copy of an argument that should be a tile for this layer, without its id. */
export function readTile(tile: Omit<Tile, "id">, layer: Layer): Omit<Tile, "id"> {
  const { kind, color, hits, fixed, inert, wild, data } = checkSpelling(tile, TILE_FIELDS, "tile");
  const size = readSize(tile, checkLayer(layer));
  if (wild && color !== null) badArgument("tile.color", "null for a wild tile", color);
  return {
    kind: typeof kind === "string" && kind ? kind : badArgument("tile.kind", 'a name such as "plain"', kind),
    color: color === null ? null : checkInteger("tile.color", color, 0, MAX_COLORS - 1),
    ...(hits !== undefined && { hits: checkInteger("tile.hits", hits, 1) }),
    ...(fixed && { fixed: true as const }),
    ...(inert && { inert: true as const }),
    ...(wild && { wild: true as const }),
    ...(size && { size }),
    ...(data !== undefined && { data: readJson(data, "bad-argument", "tile.data") }),
  };
}

/**
 * Puts a new tile on one layer of a cell, in place of what is there. For a tile with a `size`, `at` is its top-left
 * cell.
 *
 * @example
 * ```ts
 * place(parseBoard("AB"), { col: 0, row: 0 }, { kind: "lock", color: null, hits: 1 }, "cover");
 * ```
 */
export function place(board: Board, at: Cell, tile: Omit<Tile, "id">, layer: Layer = "piece"): Reduction {
  const fields = readTile(tile, layer);
  const { size } = fields;
  return reduce(board, (grid) => {
    const cell = openCell(grid, "at", at);
    if (size) needSquares(grid, "tile.size");
    if (!footprintOf(grid, cell, fields).every((covered) => grid.isOpen(covered))) {
      badArgument("tile.size", "small enough to clear the holes and the edge", size);
    }
    spawnTile(grid, cell, layer, fields, "place");
  });
}
