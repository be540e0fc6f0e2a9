// A long clearing is the player's time to build a chain, so it must be plain at once which tiles are going.
import { listTiles, type FullLevel, type State } from "tilefall";
import type { Frame, Sprite } from "tilefall/timeline";
import { box, fill, isolated, type Pen } from "../art/pen.js";
import type { Marks } from "./marks.js";
import { countsChains } from "./motion.js";

/** The tiles that are still shown, although the rules have removed them. */
export function clearingMarks(level: FullLevel, { sprites }: Frame, { board, isMoving }: State): Marks {
  if (!isMoving || !countsChains(level)) return {};
  const staying = new Set(listTiles(board).map(({ tile }) => tile.id));
  return { clearing: sprites.filter(({ tile }) => !staying.has(tile.id)) };
}

/** The pen's unit is one cell. */
export function drawClearing(pen: Pen, sprites: readonly Sprite[]): void {
  isolated(pen, () => {
    for (const { x, y, alpha } of sprites) {
      pen.globalAlpha = alpha;
      fill(pen, box(x - 0.02, y - 0.02, 1.04, 1.04, 0.18), "#fff6cf");
    }
  });
}
