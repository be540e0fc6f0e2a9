// Each event of a paced game says on which tick it happened, so that the events are the same however the ticks are
// split among calls, but for `step` and `source`.
import type { Live } from "../../kernel/live/live.js";
import { switchTurn } from "../../kernel/turn/foresight.js";

/** Runs what happens on one tick, and stamps its events with that `tick`. */
export function stampingTick<Result>(live: Live, happen: () => Result): Result {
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
