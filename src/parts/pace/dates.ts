// The events of a paced game are the same however its ticks are split among calls, but for `step` and `source`.
import type { Live } from "../../kernel/live/live.js";
import { switchTurn } from "../../kernel/turn/foresight.js";

/** Runs what happens on one tick, and gives its events that `tick`. */
export function dated<Result>(live: Live, happen: () => Result): Result {
  const { log } = live.grid;
  if (!log) return happen();
  const { events } = log;
  const first = events.length;
  const result = happen();
  for (let index = first; index < events.length; index++)
    (events[index] as { tick?: number }).tick ??= live.saved.ticks;
  switchTurn(log, 0);
  return result;
}
