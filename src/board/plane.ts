// Where cells lie on a screen, in tiles. A hex is one tile high, so its six neighbors are each one tile away.
import type { Board, Cell } from "../core/types.js";
import { dataOf } from "./board.js";

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** How far apart the columns of hexes are: √3 / 2. */
const HEX_COLUMN = 0.8660254037844386;

export const hasHexes = (board: Board): boolean => dataOf(board).terrain?.tiling === "hex";

/** The cells of a rectangle, in reading order. */
export function rectangle({ col, row }: Cell, width: number, height: number): Cell[] {
  return Array.from({ length: width * height }, (_, n) => ({
    col: col + (n % width),
    row: row + Math.floor(n / width),
  }));
}

/** The position of a sprite at rest in a cell, on the board or off it. */
export function pointOf({ col, row }: Cell, isHex: boolean): Point {
  return isHex ? { x: col * HEX_COLUMN, y: row + (col & 1) / 2 } : { x: col, y: row };
}

/** The size of the box that holds the sprites of all cells. */
export function extentOf(board: Board): { width: number; height: number } {
  const { width, height } = board;
  return hasHexes(board) && width > 1
    ? { width: (width - 1) * HEX_COLUMN + 1, height: height + 0.5 }
    : { width, height };
}

/** Of some cells, the one whose position is nearest a point. */
function nearestOf(cells: readonly Cell[], { x, y }: Point, isHex: boolean): Cell {
  const away = (cell: Cell): number => {
    const center = pointOf(cell, isHex);
    return (center.x - x) * (center.x - x) + (center.y - y) * (center.y - y);
  };
  return cells.reduce((best, cell) => (away(cell) < away(best) ? cell : best));
}

/** The cell that covers a point, measured from the board's top-left corner. It may be off the board. */
export function cellUnder({ x, y }: Point, isHex: boolean): Cell {
  if (!isHex) return { col: Math.floor(x), row: Math.floor(y) };
  const left = Math.floor((x - 0.5) / HEX_COLUMN);
  const candidates = [left, left + 1].map((col) => ({ col, row: Math.floor(y - (col & 1) / 2) }));
  return nearestOf(candidates, { x: x - 0.5, y: y - 0.5 }, true);
}
