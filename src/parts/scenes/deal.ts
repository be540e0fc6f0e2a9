import type { Scene } from "../../api/level.js";
import { dealCells } from "../../kernel/deal/deal.js";
import type { Live } from "../../kernel/live/live.js";
import { isInScene } from "./areas.js";

function overlaps(a: Scene, b: Scene): boolean {
  const corner = { col: Math.max(a.at.col, b.at.col), row: Math.max(a.at.row, b.at.row) };
  return isInScene(a, corner) && isInScene(b, corner);
}

/**
 * Deals each later scene that is a board of its own, so that it too begins with a move if it can. Returns the cells that
 * are left, for the deal that has its move in the first scene.
 */
export function dealLaterScenes(live: Live, toDeal: readonly number[]): readonly number[] {
  const { grid, rules, saved } = live;
  const scenes = rules.level.scenes!;
  const isIn = (scene: Scene, cell: number): boolean => isInScene(scene, grid.at(cell));
  scenes.forEach((scene, index) => {
    if (index === 0 || scenes.slice(0, index).some((earlier) => overlaps(earlier, scene))) return;
    saved.scene = index;
    const own = toDeal.filter((cell) => isIn(scene, cell));
    if (dealCells(live, own)) toDeal = toDeal.filter((cell) => !isIn(scene, cell));
  });
  saved.scene = undefined;
  // No deal can give a move to a first scene that is written whole.
  const isWritten = !toDeal.some((cell) => isIn(scenes[0]!, cell));
  return isWritten && dealCells(live, toDeal, false) ? [] : toDeal;
}
