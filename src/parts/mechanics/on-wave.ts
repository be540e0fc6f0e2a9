// The hook `onWave`, which is given all the tiles that a clearing has removed.
import type { Mechanic } from "../../api/mechanic.js";
import type { Tile } from "../../core/types.js";
import type { Part } from "../../kernel/contracts/part.js";
import type { Hooks } from "../../kernel/contracts/rules.js";
import type { Live } from "../../kernel/live/live.js";
import { invoke } from "../context/invoke.js";
import { lend } from "../layers/lend.js";

/** Starts to list what leaves a game's board. Other games are spared making an object of each plain piece. */
function removedTilesOf({ grid }: Live): Tile[] {
  const removed: Tile[] = [];
  const { watcher } = grid;
  grid.watchesPlain = true;
  grid.watcher = (before, after, cause) => {
    watcher?.(before, after, cause);
    if (before && !after) removed.push(before);
  };
  return removed;
}

export function addOnWave(hooks: Hooks, owner: Part, onWave: NonNullable<Mechanic["onWave"]>): void {
  hooks.beforeClearing.push((live) => (live.own(removedTilesOf).length = 0));
  hooks.afterClearing.push((live) =>
    invoke(live, owner, (context) => onWave(context, live.own(removedTilesOf).map(lend))),
  );
}
