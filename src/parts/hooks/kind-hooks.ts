import type { Cause } from "../../core/events.js";
import type { Layer } from "../../core/types.js";
import type { Assembly, Part } from "../../kernel/contracts/part.js";
import type { Live } from "../../kernel/live/live.js";
import { invoke } from "../context/invoke.js";
import { blockers } from "../layers/blockers.js";
import { placedAt } from "../layers/lend.js";
import { refills } from "../refills/refills.js";
import { tilePlaceProblems } from "./check-place.js";
import { duePieces } from "./due.js";
import { hookPhases } from "./hook-phases.js";
import { withSupplies } from "./in-play.js";
import { addRareHooks } from "./rare-hooks.js";
import { runKindsAfterMove } from "./scan.js";

function runOnHit(live: Live, cell: number, layer: Layer, cause: Cause): boolean {
  const found = live.rules.catalog.kinds.get(live.grid.tilesOn(layer)[cell]!.kind);
  const hook = found?.item.onHit;
  if (!hook) return false;
  invoke(live, found.owner, (context) => hook(context, placedAt(live, cell, layer), { cause, color: live.wave.color }));
  return true;
}

function install(rules: Assembly): void {
  const { layerHooks } = rules;
  rules.tilesToCome = withSupplies(rules);
  layerHooks.takesHit.push(runOnHit);
  layerHooks.afterMove.push(runKindsAfterMove);
  addRareHooks(rules);
}

/** Runs the hooks of kinds, with the whole context. A kind needs this part for any hook but `fire` and `isDue`. */
export const kindHooks: Part = {
  name: "kindHooks",
  isPart: true,
  needs: [blockers, duePieces, hookPhases, refills],
  order: 97,
  install,
  check: tilePlaceProblems,
};
