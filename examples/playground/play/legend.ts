import type { FullLevel, Game, State, TileSpec } from "tilefall";
import { KIND_NOTES } from "../art/kind-notes.js";
import { likeOf, lookIn, skinOf } from "../art/level-looks.js";
import { tileIcon } from "../art/sprites.js";
import { h, type Child } from "../ui/dom.js";
import { tilesOf } from "./level-tiles.js";

function iconOf(level: FullLevel, { kind, color, data }: TileSpec, showsData = false): HTMLElement {
  return tileIcon(lookIn(level, { kind, color: color ?? null, data: showsData ? data : undefined }), skinOf(level));
}

/** A line about each kind of blocker that a game can have. `more` are those that come from outside its level. */
export function legend({ level }: Game, { board }: State, more: readonly TileSpec[] = []): Child {
  const tiles = [...tilesOf(level, board), ...more];
  const items = Array.from(KIND_NOTES).flatMap(([kind, { tip, showsData }]) => {
    const tile = tiles.find((tile) => likeOf(level, tile.kind) === kind);
    return tile && tip ? h("li", "quiet", iconOf(level, tile, showsData), tip) : [];
  });
  return items.length > 0 && h("ul", "stack legend", ...items);
}
