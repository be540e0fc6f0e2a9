// The hooks of kinds that only some levels have. A level whose tiles have none of them runs none of this.
import type { Kind } from "../../api/mechanic.js";
import type { Cell, Tile } from "../../core/types.js";
import type { Assembly } from "../../kernel/contracts/part.js";
import type { Live } from "../../kernel/live/live.js";
import type { GridMatch } from "../../reducers/shapes.js";
import { askFeeder, feedsAt } from "./feeders.js";
import { kindsInPlay } from "./in-play.js";
import { lend, lendMatch, placedAt } from "../layers/lend.js";
import { invoke } from "../context/invoke.js";
import { runKinds } from "./scan.js";

function runOnMatch(live: Live, match: GridMatch): void {
  const { grid, rules } = live;
  const heard: string[] = [];
  for (const cell of match.cells) {
    const kind = grid.layers.floor[cell]?.kind;
    if (kind === undefined || heard.includes(kind)) continue;
    heard.push(kind);
    const found = rules.catalog.kinds.get(kind);
    const hook = found?.item.onMatch;
    if (hook)
      invoke(live, found.owner, (context) => hook(context, placedAt(live, cell, "floor"), lendMatch(live, match)));
  }
}

function runOnBlast(live: Live, tile: Tile, at: Cell, cells: readonly Cell[]): void {
  const cell = live.grid.find(at);
  const floor = live.grid.layers.floor[cell];
  const found = floor && live.rules.catalog.kinds.get(floor.kind);
  const hook = found?.item.onBlast;
  if (!hook) return;
  const blast = { tile: lend(tile), at, cells: [...cells] };
  invoke(live, found.owner, (context) => hook(context, placedAt(live, cell, "floor"), blast));
}

function afterClearing(live: Live): void {
  if (live.grid.log) live.grid.log.source = -1;
  if (live.grid.isLayered) runKinds(live, "afterClearing");
}

export function addRareHooks(rules: Assembly): void {
  const { catalog, hooks } = rules;
  const names = kindsInPlay(rules);
  const has = (hook: keyof Kind): boolean => names.some((name) => catalog.kinds.get(name)?.item[hook]);
  if (has("afterClearing")) {
    hooks.afterClearing.push(afterClearing);
    hooks.atRest.push(afterClearing);
  }
  if (has("feed")) {
    rules.feedsAt = feedsAt;
    hooks.onRefill.push(askFeeder);
  }
  if (has("onMatch")) hooks.afterMatch.push(runOnMatch);
  if (has("onBlast")) hooks.afterBlast.push(runOnBlast);
}
