import { tilingOf } from "../../board/plane.js";
import { nearestCell } from "../../gestures/pixels.js";
import { tileAt, type Cell } from "../../index.js";
import type { TerminalController } from "./terminal-controller.js";

/** Where the grabbed piece has come to, in a drag that picks no cells and leaves the cursor behind. */
export function draggedCell({ router, session: { state } }: TerminalController): Cell | undefined {
  const sprites = router.gesture.selected?.().length ? undefined : router.gesture.sprites?.();
  if (!sprites) return undefined;
  const id = tileAt(state.board, router.at)?.id;
  const sprite = sprites.find(({ tile }) => tile.id === id);
  return sprite ? nearestCell(sprite, tilingOf(state.board)) : router.at;
}
