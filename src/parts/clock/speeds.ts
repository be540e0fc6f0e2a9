// Pieces fall at another speed once enough of them have been cleared.
import { NONE } from "../../core/none.js";
import type { Live } from "../../kernel/live/live.js";
import { setClock } from "./state.js";

/** The ticks that a row takes now. */
export function fallTicksOf({ rules, saved }: Live): number {
  const clock = rules.level.clock!;
  const { cleared = 0 } = saved.clock!;
  let { fallTicks } = clock;
  for (const speed of clock.speeds ?? NONE) if (speed.after <= cleared) fallTicks = speed.fallTicks;
  return fallTicks;
}

export function countTowardSpeeds(live: Live): void {
  setClock(live, { cleared: (live.saved.clock!.cleared ?? 0) + live.turn.removed });
}
