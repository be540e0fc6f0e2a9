import type { Board, Cell, Layer, Tile } from "../core/types.js";
import { LAYERS, listTiles } from "./board.js";
import type { Tiling } from "./geometry.js";
import { pointOf, tilingOf } from "./plane.js";

/**
 * One thing to draw. Positions are in tiles: one at rest in `{ col, row }` has `x = col` and `y = row`. On `hex` it has
 * `x = col × √3/2`, and `y` is a half more in an odd column. On `hexRows` it has `y = row × √3/2`, and `x` is a half more
 * in an odd row.
 */
export interface Sprite {
  /** The same from frame to frame, and unique within one. A tile that shows in two places has two keys. */
  readonly key: string;
  readonly tile: Tile;
  readonly layer: Layer;
  readonly x: number;
  readonly y: number;
  /** About the center of the cell; 1 at rest. */
  readonly scale: number;
  /** From 0, which is invisible, to 1. */
  readonly alpha: number;
}

export function restingSprite(tile: Tile, layer: Layer, at: Cell, tiling: Tiling = "square"): Sprite {
  const { x, y } = pointOf(at, tiling);
  return { key: String(tile.id), tile, layer, x, y, scale: 1, alpha: 1 };
}

/** The key of a tile's second sprite, which enters on the far side of a wrap or a portal. */
export function ghostKey(tile: Tile): string {
  return `${tile.id}:ghost`;
}

/** From bottom to top. Within a layer, a sprite that has grown is in front, and the rest keep their order. */
export function inDrawingOrder(sprites: readonly Sprite[]): Sprite[] {
  const shelves = Array.from({ length: 2 * LAYERS.length }, (): Sprite[] => []);
  for (const sprite of sprites) shelves[2 * LAYERS.indexOf(sprite.layer) + Number(sprite.scale > 1)]!.push(sprite);
  return ([] as Sprite[]).concat(...shelves);
}

export function restingSprites(board: Board): Sprite[] {
  const tiling = tilingOf(board);
  return listTiles(board).map(({ tile, layer, at }) => restingSprite(tile, layer, at, tiling));
}
