import { checkCell, isHole } from "../board/board.js";
import { extentOf, hasHexes, pointOf } from "../board/plane.js";
import type { Board, Cell } from "../core/types.js";
import type { Layout } from "./types.js";

/** The cells of a rectangle, in reading order. */
export function rectangle({ col, row }: Cell, width: number, height: number): Cell[] {
  return Array.from({ length: width * height }, (_, n) => ({
    col: col + (n % width),
    row: row + Math.floor(n / width),
  }));
}

export function layoutOf(board: Board): Layout {
  const { width, height } = board;
  return {
    ...extentOf(board),
    cells: rectangle({ col: 0, row: 0 }, width, height).filter((cell) => !isHole(board, cell)),
    place: (cell) => pointOf(checkCell("cell", cell), hasHexes(board)),
  };
}
