// Calls into kinds, boosters and mechanics, so that whatever goes wrong in one is reported under its owner's name.
import type { Context } from "../../api/context.js";
import { topLeftOf } from "../../board/footprint.js";
import { tileOn } from "../../board/tiles.js";
import { quote, TilefallError } from "../../core/errors.js";
import { copyJson } from "../../core/json.js";
import type { Layer, PlacedTile, Tile } from "../../core/types.js";
import type { Part } from "../contracts/part.js";
import type { Live } from "../live/live.js";

/** Runs a function that needs no context. */
export function guard<Result>({ name }: Pick<Part, "name">, run: () => Result): Result {
  try {
    return run();
  } catch (cause) {
    if (cause instanceof TilefallError && cause.code === "bad-mechanic") throw cause;
    const what = cause instanceof Error ? cause.message : quote(cause);
    throw new TilefallError("bad-mechanic", `mechanic ${quote(name)} failed: ${what}`, { cause });
  }
}

/** Runs a hook with its owner's context. */
export function invoke<Result>(live: Live, owner: Part, hook: (context: Context) => Result): Result {
  return guard(owner, () => live.rules.withContext(live, owner, hook));
}

/** A copy for a hook, which might change it in place and so reach the caller's state. */
export function lend(tile: Tile): Tile {
  const { size, data } = tile;
  if (data === undefined && !size) return { ...tile };
  return { ...tile, ...(size && { size: { ...size } }), ...(data !== undefined && { data: copyJson(data) }) };
}

export function placedAt({ grid }: Live, cell: number, layer: Layer): PlacedTile {
  return { tile: lend(tileOn(grid, cell, layer)!), at: grid.at(topLeftOf(grid, cell, layer)), layer };
}
