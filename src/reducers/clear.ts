import { removeTile } from "../board/tiles.js";
import { badArgument } from "../core/errors.js";
import { isList } from "../core/json.js";
import type { Board, Cell } from "../core/types.js";
import { cellOn, reduce, type Reduction } from "./reduce.js";

/**
 * Removes the pieces of these cells, even fixed or covered ones. Tiles on other layers stay, and nothing falls. A cell
 * that is empty, a hole or listed twice is passed over.
 */
export function clear(board: Board, cells: readonly Cell[]): Reduction {
  if (!isList(cells)) badArgument("cells", "a list of cells", cells);
  return reduce(board, (grid) => {
    for (const [index, at] of cells.entries()) {
      const cell = cellOn(grid, `cells[${index}]`, at);
      if (grid.hasPiece(cell)) removeTile(grid, cell, "piece", "match");
    }
  });
}
