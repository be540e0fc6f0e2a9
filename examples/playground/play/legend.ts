import { listTiles, type Game, type State } from "tilefall";
import { KIND_NOTES } from "../art/kind-notes.js";
import { likeOf, lookIn, skinOf } from "../art/level-looks.js";
import { tileIcon } from "../art/sprites.js";
import { h, type Child } from "../ui/dom.js";

/** A line about each kind of blocker that is on the board. */
export function legend({ level }: Game, { board }: State): Child {
  const tiles = listTiles(board).map(({ tile }) => tile);
  const items = Array.from(KIND_NOTES).flatMap(([kind, { tip, showsData }]) => {
    const tile = tiles.find((tile) => likeOf(level, tile.kind) === kind);
    const look = tile && lookIn(level, { kind: tile.kind, color: tile.color, data: showsData ? tile.data : undefined });
    return look && tip ? h("li", "quiet", tileIcon(look, skinOf(level)), tip) : [];
  });
  return items.length > 0 && h("ul", "stack legend", ...items);
}
