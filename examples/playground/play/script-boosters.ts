import type { Move } from "tilefall";

/** How many of each booster a script spends. */
export function boostersSpentBy(script: readonly Move[] = []): Record<string, number> {
  const spent = new Map<string, number>();
  for (const move of script) if (move.type === "booster") spent.set(move.name, (spent.get(move.name) ?? 0) + 1);
  return Object.fromEntries(spent);
}
