import { checkCell, isHole } from "../board/board.js";
import { extentOf, pointOf, rectangle, tilingOf } from "../board/plane.js";
import type { Board } from "../core/types.js";
import type { Layout } from "./types.js";

/** `tray` is the height of the tray, if there is one. */
export function layoutOf(board: Board, tray?: number): Layout {
  const { width, height } = board;
  const extent = extentOf(board);
  return {
    ...extent,
    tray: tray ? { x: 0, y: extent.height, width: extent.width, height: tray } : null,
    cells: rectangle({ col: 0, row: 0 }, width, height).filter((cell) => !isHole(board, cell)),
    place: (cell) => pointOf(checkCell("cell", cell), tilingOf(board)),
  };
}
