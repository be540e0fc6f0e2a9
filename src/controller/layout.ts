import { checkCell, isHole } from "../board/board.js";
import { extentOf, pointOf, rectangle, tilingOf } from "../board/plane.js";
import type { Board } from "../core/types.js";
import type { Layout } from "./types.js";

export function layoutOf(board: Board): Layout {
  const { width, height } = board;
  return {
    ...extentOf(board),
    cells: rectangle({ col: 0, row: 0 }, width, height).filter((cell) => !isHole(board, cell)),
    place: (cell) => pointOf(checkCell("cell", cell), tilingOf(board)),
  };
}
