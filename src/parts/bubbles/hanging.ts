// What holds bubbles up. Here every piece is a bubble, blockers too.
import { neighborsOf } from "../../board/geometry.js";
import type { Grid } from "../../board/grid.js";
import { removeTile } from "../../board/tiles.js";
import type { Live } from "../../kernel/live/live.js";
import { beginClearing } from "../../kernel/turn/clear.js";
import { scoreClearing } from "../../kernel/turn/score.js";
import { clearOverFloor } from "../layers/hits.js";

/** The top row, the bubbles that hang from it, and the empty cells beside those. */
export function attachedCells(grid: Grid): Set<number> {
  const attached = new Set<number>();
  for (let col = 0; col < grid.width; col++) attached.add(grid.index(col, 0));
  for (const cell of attached)
    if (grid.hasPiece(cell)) for (const other of neighborsOf(grid, cell)) attached.add(other);
  return attached;
}

/** Drops the bubbles that no longer hang, whatever hits they could take, and with their covers. Returns whether any did. */
export function dropLoose(live: Live): boolean {
  const { grid, rules } = live;
  const attached = attachedCells(grid);
  const loose = Array.from(rules.cells).filter((cell) => grid.hasPiece(cell) && !attached.has(cell));
  if (loose.length === 0) return false;
  grid.log?.nextStep();
  for (const cell of loose) {
    removeTile(grid, cell, "cover", "drop");
    clearOverFloor(live, cell, "drop");
  }
  scoreClearing(live, { shape: "drop", color: null, size: loose.length }, loose[loose.length >> 1]!, loose, "drop");
  return true;
}

/** As `dropLoose`, for what a hook has cut loose outside any wave. */
export function dropAtRest(live: Live): boolean {
  beginClearing(live);
  const hasDropped = dropLoose(live);
  live.wave.isClearing = false;
  return hasDropped;
}
