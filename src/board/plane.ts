// Where cells lie on a screen, in tiles. A hex is one tile from side to side, so its six neighbors are each one tile away.
import type { Board, Cell } from "../core/types.js";
import { dataOf } from "./board.js";
import type { Tiling } from "./geometry.js";

export interface Point {
  readonly x: number;
  readonly y: number;
}

interface Size {
  readonly width: number;
  readonly height: number;
}

/** How far apart the columns of `hex` are, and the rows of `hexRows`: √3 / 2. */
const HEX_PITCH = 0.8660254037844386;

export const tilingOf = (board: Board): Tiling => dataOf(board).terrain?.tiling ?? "square";

export const hasHexes = (board: Board): boolean => tilingOf(board) !== "square";

/** The cells of a rectangle, in reading order. */
export function rectangle({ col, row }: Cell, width: number, height: number): Cell[] {
  return Array.from({ length: width * height }, (_, n) => ({
    col: col + (n % width),
    row: row + Math.floor(n / width),
  }));
}

/** The position of a sprite at rest in a cell, on the board or off it. */
export function pointOf({ col, row }: Cell, tiling: Tiling): Point {
  if (tiling === "hex") return { x: col * HEX_PITCH, y: row + (col & 1) / 2 };
  return tiling === "hexRows" ? { x: col + (row & 1) / 2, y: row * HEX_PITCH } : { x: col, y: row };
}

/** The box that holds the sprites of a rectangle of cells. Even one row of `hexRows` has room for an odd one. */
export function boxAround(at: Cell, { width, height }: Size, tiling: Tiling): Point & Size {
  const { x, y } = pointOf(at, tiling);
  if (tiling === "hexRows") return { x: at.col, y, width: width + 0.5, height: (height - 1) * HEX_PITCH + 1 };
  return tiling === "hex" && width > 1
    ? { x, y: at.row, width: (width - 1) * HEX_PITCH + 1, height: height + 0.5 }
    : { x, y, width, height };
}

/** The size of the box that holds the sprites of all cells. */
export function extentOf(board: Board): Size {
  const { width, height } = boxAround({ col: 0, row: 0 }, board, tilingOf(board));
  return { width, height };
}

/** The cell that covers a point, measured from the board's top-left corner. It may be off the board. */
export function cellUnder({ x, y }: Point, tiling: Tiling): Cell {
  if (tiling === "square") return { col: Math.floor(x), row: Math.floor(y) };
  if (tiling === "hexRows") {
    const transposed = cellUnder({ x: y, y: x }, "hex");
    return { col: transposed.row, row: transposed.col };
  }
  const away = (cell: Cell): number => {
    const center = pointOf(cell, tiling);
    const [dx, dy] = [center.x - (x - 0.5), center.y - (y - 0.5)];
    return dx * dx + dy * dy;
  };
  const inColumn = (col: number): Cell => ({ col, row: Math.floor(y - (col & 1) / 2) });
  const left = inColumn(Math.floor((x - 0.5) / HEX_PITCH));
  const right = inColumn(left.col + 1);
  return away(right) < away(left) ? right : left;
}
