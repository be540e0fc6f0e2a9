// Keeps the pieces that the sweep line has collected from being moved, and has the line collect its first column at the
// deal. A part of its own, since rules 1 leave it out.
import type { Assembly, Part } from "../../kernel/contracts/part.js";
import type { Live } from "../../kernel/live/live.js";
import { collect } from "./sweep.js";

/** The ids that are collected, kept as a set for as long as their list is the same. */
const collectedOf = (): { list?: readonly number[]; ids: Set<number> } => ({ ids: new Set() });

function isCollected(live: Live, cell: number): boolean {
  const known = live.own(collectedOf);
  const list = live.saved.clock?.collected;
  if (known.list !== list) [known.list, known.ids] = [list, new Set(list)];
  return known.ids.has(live.grid.ids[cell]!);
}

function install(rules: Assembly): void {
  if (!rules.level.clock?.sweepTicks) return;
  rules.reserves.push(isCollected);
  rules.hooks.afterDeal.push((live) => collect(live, 0));
}

export const collecting: Part = { name: "collecting", isPart: true, order: 1, install };
