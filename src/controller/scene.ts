// The part of the board that the player can reach.
import type { Scene } from "../api/level.js";
import type { Cell } from "../core/types.js";
import type { Seat } from "./gesture.js";

/** The scene in play. A level with none is one scene. */
export function sceneOf({ game, state }: Pick<Seat, "game" | "state">): Scene {
  const { width, height } = state.board;
  return game.level.scenes?.[state.scene ?? 0] ?? { at: { col: 0, row: 0 }, width, height };
}

/** The nearest top-left cell at which something of this size lies within a scene. */
export function fitInScene({ at, width, height }: Scene, cell: Cell, size: { width: number; height: number }): Cell {
  const within = (value: number, least: number, room: number): number => Math.max(least, Math.min(value, least + room));
  return { col: within(cell.col, at.col, width - size.width), row: within(cell.row, at.row, height - size.height) };
}
