import type { Controller, ControllerFrame } from "../controller/types.js";
import { listen, onAbort } from "./listen.js";
import type { AttachOptions, BoardElement } from "./types.js";
import { advanceFully, keepWaking } from "./unseen.js";

/** With no frame for so long, the browser has stopped them, as it does for an iframe that is scrolled out of sight. */
const STOPPED_MS = 250;

/**
 * Gives a controller the time, and `onFrame` each frame that is new. Returns a function that does so at once, between
 * two of the browser's frames.
 */
export function runFrames(
  controller: Controller,
  element: BoardElement,
  window: Window,
  signal: AbortSignal,
  onFrame: AttachOptions["onFrame"],
): () => ControllerFrame {
  const { document, performance } = window;
  const { runsUnseen } = controller;
  let last = performance.now();
  /** The frame on the screen; `undefined` when the next has to be drawn in any case. */
  let drawn: ControllerFrame | undefined;

  function advance(): { frame: ControllerFrame; ms: number } {
    const now = performance.now();
    const ms = document.hidden && !runsUnseen ? 0 : now - last;
    last = now;
    return { frame: runsUnseen ? advanceFully(controller, ms, signal) : controller.advance(ms), ms };
  }

  function step(): ControllerFrame {
    const { frame, ms } = advance();
    // A listener of the controller's may have detached it.
    if (frame === drawn || signal.aborted || (runsUnseen && document.hidden)) return frame;
    drawn = frame;
    if (onFrame(frame, ms) === true) drawn = undefined;
    return frame;
  }

  let request = window.requestAnimationFrame(function loop() {
    // The next frame is requested first, so that one frame that throws does not stop the game.
    request = window.requestAnimationFrame(loop);
    step();
  });
  if (runsUnseen) {
    keepWaking(window, signal, () => (document.hidden || performance.now() - last > STOPPED_MS) && step());
    // Catches up as the tab is hidden or shown. So held keys count until then, and no frame has the events of hidden
    // time.
    listen(document, "visibilitychange", signal, advance);
  } else {
    // A hidden tab gets no frames. The game carries on from where it was, with none of that time.
    listen(document, "visibilitychange", signal, () => (last = performance.now()));
  }
  // A page that resizes its canvas has wiped it.
  const observer = new ResizeObserver(() => (drawn = undefined));
  observer.observe(element);
  onAbort(signal, () => {
    window.cancelAnimationFrame(request);
    observer.disconnect();
  });
  return step;
}
