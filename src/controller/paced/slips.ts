// The board may change under a drag. A tile that falls out of a dragged line, or into one, would then jump.
import { restingSprites, type Sprite } from "../../board/sprites.js";
import type { Board } from "../../core/types.js";

/** A board, and all its sprites if tiles are being dragged. */
interface Drawn {
  readonly board: Board;
  readonly dragged: readonly Sprite[] | undefined;
}

/** How far the drag has taken each tile from its cell, by the tile's id. */
function offsetsIn({ board, dragged = [] }: Drawn): Map<number, { x: number; y: number }> {
  const drawn = new Map(dragged.map((sprite) => [sprite.key, sprite]));
  return new Map(
    restingSprites(board).map(({ key, tile, x, y }) => {
      const sprite = drawn.get(key) ?? { x, y };
      return [tile.id, { x: sprite.x - x, y: sprite.y - y }];
    }),
  );
}

/** The tiles that would jump, each at the place from which it has to glide home instead. */
export function slipsBetween(before: Drawn, after: Drawn): Sprite[] {
  const [old, present] = [offsetsIn(before), offsetsIn(after)];
  return restingSprites(after.board).flatMap((sprite) => {
    const [from, to] = [old.get(sprite.tile.id), present.get(sprite.tile.id)!];
    if (!from || (from.x === to.x && from.y === to.y)) return [];
    return { ...sprite, x: sprite.x + from.x - to.x, y: sprite.y + from.y - to.y };
  });
}
