// A hosted game's clock must keep pace with the host's, however seldom the browser lets the page run.
import type { Controller, ControllerFrame } from "../controller/types.js";
import { onAbort } from "./listen.js";

/** The most that one `advance` is given. It is well under any likely `catchUpMs`, beyond which time is dropped. */
const STEP_MS = 50;
/** A browser wakes a tab that has long been hidden once a minute. A longer gap is a sleep, which no host waits out. */
const LONGEST_GAP_MS = 120_000;
/** The timer's interval. A hidden tab gets only about one call a second. */
const TIMER_MS = 100;

/** As `advance`, but the clock gets all of the time. The frame has the events of all of it. */
export function advanceFully(controller: Controller, ms: number, signal: AbortSignal): ControllerFrame {
  const earlier: ControllerFrame["events"] = [];
  let left = Math.min(ms, LONGEST_GAP_MS);
  for (; left > STEP_MS && !signal.aborted; left -= STEP_MS) earlier.push(...controller.advance(STEP_MS).events);
  const frame = controller.advance(signal.aborted ? 0 : left);
  return earlier.length === 0 ? frame : { ...frame, events: [...earlier, ...frame.events] };
}

/** Calls `wake` as often as the browser allows, up to ten times a second, until `signal` aborts. */
export function keepWaking(window: Window, signal: AbortSignal, wake: () => void): void {
  const timer = window.setInterval(wake, TIMER_MS);
  onAbort(signal, () => window.clearInterval(timer));
}
