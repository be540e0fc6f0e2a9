// Pieces fall at another speed once enough of them have been cleared.
import type { Live } from "../../kernel/live/live.js";
import { setClock } from "./state.js";

/** The ticks that a row takes now, or the fewest that it takes until `more` pieces have been cleared. */
export function fallTicksOf({ rules, saved }: Live, more = 0): number {
  const { fallTicks: first, speeds = [] } = rules.level.clock!;
  const { cleared = 0 } = saved.clock!;
  let ticks = first;
  for (const { after, fallTicks } of speeds) {
    if (after <= cleared || (after <= cleared + more && fallTicks < ticks)) ticks = fallTicks;
  }
  return ticks;
}

export function countCleared(live: Live): void {
  setClock(live, { cleared: (live.saved.clock!.cleared ?? 0) + live.turn.removed });
}
