import { contains, isHole } from "../board/board.js";
import type { Tiling } from "../board/geometry.js";
import { cellUnder, hasHexes, tilingOf, type Point } from "../board/plane.js";
import { badArgument } from "../core/errors.js";
import { checkNumber } from "../core/numbers.js";
import type { Board, Cell } from "../core/types.js";

export function checkTileSize(tileSize: number): void {
  if (!Number.isFinite(tileSize) || tileSize <= 0) badArgument("tileSize", "a number of pixels above 0", tileSize);
}

/** The cell that is nearest to a sprite's position. It may be off the board. */
export const nearestCell = ({ x, y }: Point, tiling: Tiling): Cell => cellUnder({ x: x + 0.5, y: y + 0.5 }, tiling);

/** Converts a length in pixels to one in cells. */
export function inCells(name: string, pixels: number, tileSize: number): number {
  checkTileSize(tileSize);
  return checkNumber(name, pixels) / tileSize + 0;
}

/**
 * The cell under a point, or `undefined` over a hole or off the board. `x` and `y` are pixels from the board's top-left
 * corner.
 *
 * @example
 * ```ts
 * cellAt(board, 130, 20, 50); // { col: 2, row: 0 }
 * ```
 */
export function cellAt(board: Board, x: number, y: number, tileSize: number): Cell | undefined {
  const cell = cellUnder({ x: inCells("x", x, tileSize), y: inCells("y", y, tileSize) }, tilingOf(board));
  return contains(board, cell) && !isHole(board, cell) ? cell : undefined;
}

/**
 * The top-left cell of the 2×2 whose center is nearest a point: the `at` of a `rotate` move. It is `undefined` where
 * {@link cellAt} is, on hexes, and on a board too small to hold a 2×2.
 */
export function quadAt(board: Board, x: number, y: number, tileSize: number): Cell | undefined {
  if (!cellAt(board, x, y, tileSize) || hasHexes(board) || board.width < 2 || board.height < 2) return undefined;
  const nearest = (pixels: number, size: number): number =>
    Math.max(0, Math.min(size - 2, Math.round(pixels / tileSize) - 1));
  return { col: nearest(x, board.width), row: nearest(y, board.height) };
}
