// The hooks of kinds that only some levels have. A level whose tiles have none of them runs none of this.
import type { Kind } from "../../api/mechanic.js";
import { formatCell, listTiles } from "../../board/board.js";
import { copyGrid, toBoard } from "../../board/transfer.js";
import { conflict, type Problem } from "../../core/problems.js";
import type { Cell, Tile } from "../../core/types.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import { kindsInPlay } from "../../kernel/kinds/in-play.js";
import { invoke, lend, placedAt } from "../../kernel/kinds/invoke.js";
import { runKinds } from "../../kernel/kinds/scan.js";
import { Live } from "../../kernel/live/live.js";
import { toMatch, type GridMatch } from "../../reducers/shapes.js";

function floorsHearOfMatch(live: Live, match: GridMatch): void {
  const { grid, rules } = live;
  const heard: string[] = [];
  for (const cell of match.cells) {
    const kind = grid.layers.floor[cell]?.kind;
    if (kind === undefined || heard.includes(kind)) continue;
    heard.push(kind);
    const found = rules.catalog.kinds.get(kind);
    const hook = found?.item.onMatch;
    if (hook)
      invoke(live, found.owner, (context) => hook(context, placedAt(live, cell, "floor"), toMatch(grid, match)));
  }
}

function floorHearsOfBlast(live: Live, tile: Tile, at: Cell, cells: readonly Cell[]): void {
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

/** Asks each tile of the maps whether it can stand where it does, whatever the seed picks. */
function* placeProblems(rules: Rules): Generator<Problem> {
  let live: Live | undefined;
  for (const placed of rules.layout.isLayered ? listTiles(toBoard(rules.layout)) : []) {
    const { tile, at } = placed;
    const found = rules.catalog.kinds.get(tile.kind);
    const hook = found?.item.checkPlace;
    if (!hook) continue;
    if (!live) copyGrid((live = new Live(rules)).grid, rules.sure.layout);
    const flaw = invoke(live, found.owner, (context) => hook(context, { ...placed, tile: lend(tile) }));
    if (flaw) yield conflict(["layers"], `layers: the ${tile.kind} at ${formatCell(at)} ${flaw}`, at);
  }
}

export function* kindProblems(rules: Rules): Generator<Problem> {
  for (const [name, { item }] of rules.shapes.wild ? [] : rules.catalog.kinds) {
    if (item.wild)
      yield conflict(["mechanics"], `mechanics: ${name} matches as a wild does${rules.catalog.adviceFor("wild")}`);
  }
  yield* placeProblems(rules);
}

export function addKindHooks(rules: Rules): void {
  const { catalog, hooks } = rules;
  const names = kindsInPlay(rules);
  const has = (hook: keyof Kind): boolean => names.some((name) => catalog.kinds.get(name)?.item[hook]);
  if (has("afterClearing")) {
    hooks.afterClearing.push(afterClearing);
    hooks.atRest.push(afterClearing);
  }
  if (has("onMatch")) hooks.afterMatch.push(floorsHearOfMatch);
  if (has("onBlast")) hooks.afterBlast.push(floorHearsOfBlast);
}
