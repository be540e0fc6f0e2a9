// Of a level's `scenes`, the player can reach only the one in play.
import type { Scene } from "../api/level.js";
import { clamp } from "../core/numbers.js";
import type { Cell } from "../core/types.js";
import { isInScene } from "../parts/scenes/areas.js";
import type { Playfield } from "./playfield.js";

/** The scene in play. A level with none is one scene. */
export function sceneOf({ game, state }: Pick<Playfield, "game" | "state">): Scene {
  const { width, height } = state.board;
  return game.level.scenes?.[state.scene ?? 0] ?? { at: { col: 0, row: 0 }, width, height };
}

export const isInPresentScene = (playfield: Playfield, cell: Cell): boolean => isInScene(sceneOf(playfield), cell);

/** The nearest top-left cell at which something of this size lies within a scene. */
export function fitInScene({ at, width, height }: Scene, cell: Cell, size: { width: number; height: number }): Cell {
  return {
    col: clamp(cell.col, at.col, at.col + width - size.width),
    row: clamp(cell.row, at.row, at.row + height - size.height),
  };
}
