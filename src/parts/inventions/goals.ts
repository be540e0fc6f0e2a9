// A user's goals, which follow a figure that the mechanic gives.
import type { View } from "../../api/inventions.js";
import { checkInteger } from "../../core/errors.js";
import { changeGoal } from "../../kernel/live/goals.js";
import type { Live } from "../../kernel/live/live.js";
import { onWholeBoard } from "../../kernel/live/masks.js";
import { ask } from "./view.js";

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
