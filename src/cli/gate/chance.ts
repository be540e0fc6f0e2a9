// Whether two runs differ by more than their sampling errors explain.
import type { Summary } from "../report/result.js";

type Run = Pick<Summary, "wins" | "games">;

/** Without it, 55% less 50% would be more than 5 points. */
const ROUNDING = 1e-9;

/**
 * Whether a win rate has moved by more than `tolerance`, and more than chance. Among 200 levels chance alone gives ten a
 * difference that is rare for one, so the bar rises with the number `compared`: a whole run raises a false alarm at most
 * about one time in twenty.
 */
export function hasMoved(before: Run, now: Run, tolerance: number, compared: number): boolean {
  const change = Math.abs(now.wins / now.games - before.wins / before.games);
  const pooled = (before.wins + now.wins) / (before.games + now.games);
  const standardError = Math.sqrt(pooled * (1 - pooled) * (1 / before.games + 1 / now.games));
  // Bonferroni's correction: beyond this, the normal curve has at most 1/compared of what it has beyond 1.96.
  const bar = Math.sqrt(1.96 ** 2 + 2 * Math.log(Math.max(compared, 1)));
  return change > tolerance + ROUNDING && change > bar * standardError;
}
