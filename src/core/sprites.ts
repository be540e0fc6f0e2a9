import { badArgument } from "./errors.js";
import type { Cell, Layer, Tile } from "./types.js";

/** One thing to draw. Positions are in cells: a tile at rest in `{ col, row }` has `x = col` and `y = row`. */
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

export function restingSprite(tile: Tile, layer: Layer, at: Cell): Sprite {
  return { key: String(tile.id), tile, layer, x: at.col, y: at.row, scale: 1, alpha: 1 };
}

/** The key of a tile's second sprite, which enters on the far side of a wrap or a portal. */
export function ghostKey(tile: Tile): string {
  return `${tile.id}:ghost`;
}

const DEPTH: Record<Layer, number> = { fixture: 0, floor: 2, piece: 4, cover: 6 };

/** Sorts in place from bottom to top. Within a layer, a sprite that has grown is in front. */
export function inDrawingOrder(sprites: Sprite[]): Sprite[] {
  const depth = ({ layer, scale }: Sprite): number => DEPTH[layer] + (scale > 1 ? 1 : 0);
  return sprites.sort((a, b) => depth(a) - depth(b));
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Returns a copy of `value` if it is a cell, on the board or off it, and throws `bad-argument` otherwise. */
export function checkAnyCell(name: string, value: unknown): Cell {
  if (!isObject(value) || !Number.isInteger(value.col) || !Number.isInteger(value.row)) {
    badArgument(name, "a cell, with an integer col and row", value);
  }
  return { col: (value.col as number) + 0, row: (value.row as number) + 0 };
}

/** Returns `value` if it is a finite number of at least `least`, and throws `bad-argument` otherwise. */
export function checkNumber(name: string, value: unknown, least = -Infinity): number {
  if (Number.isFinite(value) && (value as number) >= least) return value as number;
  return badArgument(name, least > -Infinity ? `a finite number of ${least} or more` : "a finite number", value);
}
