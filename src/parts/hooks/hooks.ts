import type { Cause } from "../../core/events.js";
import type { Layer } from "../../core/types.js";
import type { Assembly, Part } from "../../kernel/contracts/part.js";
import type { Live } from "../../kernel/live/live.js";
import { layers } from "../layers/layers.js";
import { placedAt } from "../layers/lend.js";
import { kindsFeeder } from "./feeders.js";
import { invoke } from "./invoke.js";
import { addKindHooks, placeProblems } from "./kind-hooks.js";
import { findDue, runKindsAfterMove } from "./scan.js";

function hearsOfHit(live: Live, cell: number, layer: Layer, cause: Cause): boolean {
  const found = live.rules.catalog.kinds.get(live.grid.tilesOn(layer)[cell]!.kind);
  const hook = found?.item.onHit;
  if (!hook) return false;
  invoke(live, found.owner, (context) => hook(context, placedAt(live, cell, layer), { cause, color: live.wave.color }));
  return true;
}

function install(rules: Assembly): void {
  const { layerHooks } = rules;
  layerHooks.findDue.push(findDue);
  layerHooks.takesHit.push(hearsOfHit);
  layerHooks.feeders.push(kindsFeeder);
  layerHooks.afterMove.push(runKindsAfterMove);
  addKindHooks(rules);
}

/** Runs the hooks of kinds, with their context. A kind that has one needs it. */
export const kindHooks: Part = {
  name: "kindHooks",
  isPart: true,
  needs: [layers],
  order: 101,
  install,
  check: placeProblems,
};
