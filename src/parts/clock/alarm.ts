import { whole } from "../../core/schema.js";
import type { Assembly, Keeper } from "../../kernel/contracts/part.js";
import type { Timer } from "../../kernel/contracts/timer.js";
import { addTimer } from "./tick.js";

/** Gives a game a timer that reads `state.ticks`. The first such timer adds that field, and keeps it up to date. */
export function addAlarm(rules: Assembly, timer: Omit<Timer, "wait">): void {
  if (rules.keepers.some(({ required }) => required?.ticks)) {
    addTimer(rules, timer);
    return;
  }
  const keeper: Keeper = { required: { ticks: whole(0) }, start: ({ saved }) => void (saved.ticks = 0) };
  rules.keepers.push(keeper);
  rules.hooks.fitsState.push((state) => state.ticks !== undefined);
  rules.hooks.fitsSave.push(({ saved }) => Number.isSafeInteger(saved.ticks));
  addTimer(rules, { ...timer, wait: (saved, ticks) => void (saved.ticks! += ticks) });
}
