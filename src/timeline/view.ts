// The part of the board to show, and its glide from one scene to the next.
import type { Scene } from "../api/level.js";
import { extentOf, hasHexes, pointOf } from "../board/plane.js";
import type { Board } from "../core/types.js";
import type { Glide, ViewBox } from "./types.js";

/** The box that holds the sprites of a scene's cells or, with no scene, of all cells. */
export function viewOf(board: Board, scene: Scene | undefined): ViewBox {
  if (!scene) return { x: 0, y: 0, ...extentOf(board) };
  const { at, width, height } = scene;
  const isHex = hasHexes(board);
  const { x, y } = pointOf(at, isHex);
  if (!isHex || width === 1) return { x, y, width, height };
  // Of two columns of hexes, one is half a tile lower.
  return { x, y: at.row, width: pointOf({ col: width - 1, row: 0 }, true).x + 1, height: height + 0.5 };
}

export function viewAlong({ from, to }: Glide, progress: number): ViewBox {
  const along = (side: keyof ViewBox): number => from[side] + (to[side] - from[side]) * progress;
  return { x: along("x"), y: along("y"), width: along("width"), height: along("height") };
}
