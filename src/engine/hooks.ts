// Calls into mechanics, so that whatever goes wrong in one is reported under its name.
import { quote, TilefallError } from "../core/errors.js";
import { copyJson } from "../core/json.js";
import { tileOn } from "../core/tiles.js";
import type { Layer, PlacedTile, Tile } from "../core/types.js";
import { createContext } from "./context.js";
import { NONE, type Live } from "./live.js";
import type { Context, Mechanic } from "./mechanic.js";

/** Runs a function of a mechanic that needs no context. */
export function guard<T>(owner: Mechanic, run: () => T): T {
  try {
    return run();
  } catch (cause) {
    if (cause instanceof TilefallError && cause.code === "bad-mechanic") throw cause;
    const what = cause instanceof Error ? cause.message : quote(cause);
    throw new TilefallError("bad-mechanic", `mechanic ${quote(owner.name)} failed: ${what}`, { cause });
  }
}

/** Runs a hook, with the owner's context and a budget of calls on it that ends an endless loop. */
export function invoke<T>(live: Live, owner: Mechanic, hook: (context: Context) => T): T {
  let context = live.contexts.get(owner);
  if (!context) live.contexts.set(owner, (context = createContext(live, owner)));
  const outer = live.budget;
  live.budget = 100_000 + 100 * live.rules.cells.length;
  try {
    return guard(owner, () => hook(context));
  } finally {
    live.budget = outer;
  }
}

/** A copy for a hook, which might change it in place and so reach the caller's state. */
export function lend(tile: Tile): Tile {
  return tile.data === undefined ? { ...tile } : { ...tile, data: copyJson(tile.data) };
}

export function placedAt({ grid }: Live, cell: number, layer: Layer): PlacedTile {
  return { tile: lend(tileOn(grid, cell, layer)!), at: grid.at(cell), layer };
}

/** The uncovered pieces that are to be hit with no match. */
export function findDue(live: Live): readonly number[] {
  const { grid, rules } = live;
  const due: number[] = [];
  for (const cell of rules.cells) {
    const tile = grid.layers.piece[cell];
    const kind = tile && grid.isOpen(cell) && !grid.layers.cover[cell] ? rules.catalog.kinds.get(tile.kind) : undefined;
    const isDue = kind?.part.isDue;
    if (isDue && invoke(live, kind.owner, (context) => isDue(context, placedAt(live, cell, "piece")))) due.push(cell);
  }
  return due;
}

function tilesOfKind(live: Live, name: string, layer: Layer): PlacedTile[] {
  const tiles = live.grid.layers[layer];
  const found: PlacedTile[] = [];
  for (const cell of live.rules.cells) if (tiles[cell]?.kind === name) found.push(placedAt(live, cell, layer));
  return found;
}

/** The end-of-move hooks: those of kinds, then those of mechanics. Each has a step of its own. */
export function afterMove(live: Live): void {
  const { grid, rules } = live;
  if (grid.rich) {
    for (const [name, { part, owner }] of rules.catalog.kinds) {
      const hook = part.afterMove;
      const tiles = hook ? tilesOfKind(live, name, part.layer) : NONE;
      if (!hook || tiles.length === 0) continue;
      grid.log?.nextStep();
      invoke(live, owner, (context) => hook(context, tiles));
    }
  }
  for (const owner of rules.hooked) {
    grid.log?.nextStep();
    if (owner.afterMove) invoke(live, owner, owner.afterMove);
  }
}
