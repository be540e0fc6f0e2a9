import { cellUnder, tilingOf } from "../../board/plane.js";
import { tileAt, type Cell } from "../../index.js";
import type { Player } from "./player.js";

/** Where the grabbed piece has come to, in a drag that picks no cells and leaves the cursor behind. */
export function draggedCell({ hand, session: { state } }: Player): Cell | undefined {
  const sprites = hand.gesture.selected?.().length ? undefined : hand.gesture.sprites?.();
  if (!sprites) return undefined;
  const id = tileAt(state.board, hand.at)?.id;
  const sprite = sprites.find(({ tile }) => tile.id === id);
  return sprite ? cellUnder({ x: sprite.x + 0.5, y: sprite.y + 0.5 }, tilingOf(state.board)) : hand.at;
}
