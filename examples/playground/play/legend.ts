import type { FullLevel, Game, TileSpec } from "tilefall";
import { KIND_NOTES } from "../art/kind-notes.js";
import { likeOf, lookIn, skinOf } from "../art/level-looks.js";
import { tileIcon } from "../art/sprites.js";
import { h, type Child } from "../ui/dom.js";
import { tilesOf } from "./level-tiles.js";

function iconOf(level: FullLevel, { kind, color, data }: TileSpec, showsData = false): HTMLElement {
  return tileIcon(lookIn(level, { kind, color: color ?? null, data: showsData ? data : undefined }), skinOf(level));
}

/** A line about each kind of blocker that a game can have. `more` are those that come from outside its level. */
export function legend(game: Game, more: readonly TileSpec[] = []): Child {
  const { level } = game;
  const tiles = [...tilesOf(game), ...more];
  const items = Array.from(KIND_NOTES).flatMap(([kind, { tip, showsData }]) => {
    const tile = tiles.find((tile) => likeOf(level, tile.kind) === kind);
    return tile && tip ? h("li", "quiet", iconOf(level, tile, showsData), tip) : [];
  });
  return items.length > 0 && h("ul", "stack legend", ...items);
}
