// The hook `checkPlace`, by which a kind refuses a place in a level's layer maps.
import { formatCell } from "../../board/board.js";
import { tilesIn } from "../../board/tiles.js";
import { copyGrid } from "../../board/transfer.js";
import { conflict, type Problem } from "../../core/problems.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import { Live } from "../../kernel/live/live.js";
import { lend } from "../layers/lend.js";
import { invoke } from "../context/invoke.js";

/** Asks each tile of the maps whether it can stand where it does, whatever the seed picks. */
export function* tilePlaceProblems(rules: Rules): Generator<Problem> {
  let live: Live | undefined;
  for (const { tile, cell, layer } of rules.layout.isLayered ? tilesIn(rules.layout) : []) {
    const found = rules.catalog.kinds.get(tile.kind);
    const hook = found?.item.checkPlace;
    if (!hook) continue;
    if (!live) copyGrid((live = new Live(rules)).grid, rules.beforePicks.layout);
    const at = rules.layout.at(cell);
    const flaw = invoke(live, found.owner, (context) => hook(context, { tile: lend(tile), at, layer }));
    if (flaw) yield conflict(["layers"], `layers: the ${tile.kind} at ${formatCell(at)} ${flaw}`, at);
  }
}
