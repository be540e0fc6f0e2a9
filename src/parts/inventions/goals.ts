// A user's goals, which follow a figure that the mechanic gives.
import { checkInteger } from "../../core/errors.js";
import { changeGoal } from "../../kernel/live/goals.js";
import type { Live } from "../../kernel/live/live.js";
import { ask } from "./view.js";

export function updateGoals(live: Live): void {
  const { level, catalog } = live.rules;
  level.goals.forEach(({ name, count }, index) => {
    if (name === undefined) return;
    const { item, owner } = catalog.goals.get(name)!;
    const reached = ask(live, owner, (view) =>
      checkInteger(`the progress of ${name}`, item.progress(view), -1e12, 1e12),
    );
    changeGoal(live, index, count! - Math.max(reached, 0) - live.saved.goals[index]!.left, 0);
  });
}
