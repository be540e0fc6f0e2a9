// The events of a paced game are the same however its ticks are split among calls, but for `step` and `source`.
import type { EventLog } from "../../core/events.js";
import type { Live } from "../../kernel/live/live.js";

/** Has the log forget the turn that it has been told of, and go on in a wave of another. */
export function beginStep(log: EventLog, wave: number): void {
  log.nextStep();
  log.wave = wave;
  log.isUnforeseen = false;
}

/** Runs what happens on one tick, and gives its events that `tick`. */
export function dated<Result>(live: Live, happen: () => Result): Result {
  const { log } = live.grid;
  if (!log) return happen();
  const { events } = log;
  const first = events.length;
  const result = happen();
  for (let index = first; index < events.length; index++)
    (events[index] as { tick?: number }).tick ??= live.saved.ticks;
  beginStep(log, 0);
  return result;
}
