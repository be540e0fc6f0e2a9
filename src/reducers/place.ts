import { checkLayer, MAX_COLORS } from "../core/board.js";
import { badArgument, checkInteger } from "../core/errors.js";
import { readJson } from "../core/json.js";
import { spawnTile } from "../core/tiles.js";
import type { Board, Cell, Layer, Tile } from "../core/types.js";
import { checkOptions, openCell, reduce, type Reduction } from "./reduce.js";

/**
 * Puts a new tile on one layer of a cell, in place of what is there.
 *
 * @example
 * ```ts
 * place(parseBoard("AB"), { col: 0, row: 0 }, { kind: "lock", color: null, hits: 1 }, "cover");
 * ```
 */
export function place(board: Board, at: Cell, tile: Omit<Tile, "id">, layer: Layer = "piece"): Reduction {
  const { kind, color, hits, fixed, inert, data } = checkOptions("tile", tile);
  const fields = {
    kind: typeof kind === "string" && kind ? kind : badArgument("tile.kind", 'a name such as "plain"', kind),
    color: color === null ? null : checkInteger("tile.color", color, 0, MAX_COLORS - 1),
    ...(hits !== undefined && { hits: checkInteger("tile.hits", hits, 1) }),
    ...(fixed && { fixed: true as const }),
    ...(inert && { inert: true as const }),
    ...(data !== undefined && { data: readJson(data, "bad-argument", "tile.data") }),
  };
  return reduce(board, (grid) => spawnTile(grid, openCell(grid, "at", at), checkLayer(layer), fields, "place"));
}
