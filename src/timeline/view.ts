// The part of the board to show, and its glide from one scene to the next.
import type { Scene } from "../api/level.js";
import { boxAround, tilingOf } from "../board/plane.js";
import type { Board } from "../core/types.js";
import type { SceneGlide, ViewBox } from "./types.js";

/** The box that holds the sprites of a scene's cells or, with no scene, of all cells. */
export function viewOf(board: Board, scene: Scene | undefined): ViewBox {
  return boxAround(scene?.at ?? { col: 0, row: 0 }, scene ?? board, tilingOf(board));
}

export function viewAlong({ from, to }: SceneGlide, progress: number): ViewBox {
  const along = (side: keyof ViewBox): number => from[side] + (to[side] - from[side]) * progress;
  return { x: along("x"), y: along("y"), width: along("width"), height: along("height") };
}
