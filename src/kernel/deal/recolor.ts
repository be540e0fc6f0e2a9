import { looseCells, recolorPiece } from "../../board/tiles.js";
import type { LiveBoard } from "../live/live-board.js";
import { blank, paint } from "./paint.js";

/** Ends a long cascade: recolors plain, uncovered pieces so that no match stands. Each keeps its color if it can. */
export function recolor(live: LiveBoard): void {
  const { grid } = live;
  const cells = looseCells(grid).filter((cell) => grid.keys[cell]! >= 0);
  const before = grid.keys.slice();
  blank(live, cells);
  paint(live, cells, (cell) => before[cell]!);
  grid.log?.nextStep();
  for (const cell of cells) {
    const color = grid.keys[cell]!;
    grid.keys[cell] = before[cell]!;
    if (color !== before[cell]) recolorPiece(grid, cell, color, "refill");
  }
}
