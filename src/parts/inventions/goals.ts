// A user's goals, which follow a figure that the mechanic gives.
import type { View } from "../../api/inventions.js";
import { checkInteger } from "../../core/errors.js";
import { conflict, type Problem } from "../../core/problems.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import { changeGoal } from "../../kernel/live/goals.js";
import type { Live } from "../../kernel/live/live.js";
import { onWholeBoard } from "../../kernel/live/masks.js";
import { ask } from "./view.js";

export function* namedGoalProblems({ level, catalog }: Rules): Generator<Problem> {
  for (const [index, { name, loops, kind, color, count }] of level.goals.entries()) {
    if (name === undefined || loops || !catalog.goals.has(name)) continue;
    if (count !== undefined && (kind ?? color) === undefined) continue;
    yield conflict(["goals", index], `goals[${index}]: a name goes with a count, and no kind or color`);
  }
}

export function updateGoals(live: Live): void {
  const { level, catalog } = live.rules;
  level.goals.forEach(({ name, count }, index) => {
    if (name === undefined) return;
    const { item, owner } = catalog.goals.get(name)!;
    const progress = (view: View): number => checkInteger(`the progress of ${name}`, item.progress(view), -1e12, 1e12);
    const reached = onWholeBoard(live, () => ask(live, owner, progress));
    changeGoal(live, index, count! - Math.max(reached, 0) - live.saved.goals[index]!.left, 0);
  });
}
