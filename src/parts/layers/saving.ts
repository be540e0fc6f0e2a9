// What tiles other than plain pieces add to saving a game and to opening it.
import type { State } from "../../api/state.js";
import type { Grid } from "../../board/grid.js";
import { hasRoom, setTile, type StoredTile } from "../../board/tiles.js";
import { TilefallError } from "../../core/errors.js";
import { readJson, sameJson } from "../../core/json.js";
import { kindOf, type Catalog } from "../../kernel/contracts/catalog.js";
import type { Live } from "../../kernel/live/live.js";
import { saveState } from "../../kernel/live/save.js";
import { refuseUnsavable } from "../../kernel/live/save-limits.js";
import { makeTile } from "./make-tile.js";

export function saveFirst(live: Live): State {
  if (refuseUnsavable(live) !== undefined) {
    throw new TilefallError("too-large", "the first state would not open once saved: the most is 8 MB, nested 32 deep");
  }
  const state = saveState(live);
  // The state shares its tiles with the layout. It is copied, so that a caller who changes it spoils no later game.
  return live.grid.isLayered ? (readJson(state, "bad-level", "the state") as unknown as State) : state;
}

export function putBack(catalog: Catalog, grid: Grid, { tile, cell, layer }: StoredTile): boolean {
  const { id, color, inert } = tile;
  const kind = kindOf(catalog, tile);
  // A tile with no size has none, whatever its kind starts with.
  const spec = kind.size ? { size: { width: 1, height: 1 }, ...tile } : tile;
  const isSound =
    kind.layer === layer &&
    sameJson({ ...tile, inert }, { id, ...makeTile(catalog, spec, () => color), inert }) &&
    hasRoom(grid, cell, layer, tile);
  if (isSound) setTile(grid, cell, layer, tile);
  return isSound;
}
