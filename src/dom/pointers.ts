import type { Controller } from "../controller/types.js";
import { boardBox, viewWithTray } from "./board-box.js";
import { BUTTONS, FIELDS, isFrom } from "./controls.js";
import { listen, onAbort } from "./listen.js";
import type { BoardElement, Box } from "./types.js";

const [MAIN_BUTTON, RIGHT_BUTTON] = [0, 2];

/** With these, a finger on the board neither scrolls the page, nor selects, nor lights the whole element up. */
const FOR_TOUCH = {
  "touch-action": "none",
  "user-select": "none",
  "-webkit-user-select": "none",
  "-webkit-tap-highlight-color": "transparent",
};

function styleForTouch(element: BoardElement, signal: AbortSignal): void {
  const { style } = element;
  // All are read before any is set, since a browser may take two of them for one.
  const before = Object.keys(FOR_TOUCH).map((property) => [property, style.getPropertyValue(property)] as const);
  for (const [property, value] of Object.entries(FOR_TOUCH)) style.setProperty(property, value);
  onAbort(signal, () => {
    for (const [property, value] of before) style.setProperty(property, value);
    if (element.getAttribute("style") === "") element.removeAttribute("style");
  });
}

/** Passes on the one pointer that is down. A second cancels its stroke, and neither counts until all have lifted. */
export function hearPointers(
  controller: Controller,
  element: BoardElement,
  window: Window,
  signal: AbortSignal,
  bounds: () => Box = () => boardBox(element, window, viewWithTray(controller)),
): void {
  const down = new Set<number>();
  /** The pointer whose stroke the controller is following. */
  let stroke: number | undefined;

  /**
   * A pointer's place in pixels from the board's corner. On a stretched board, `y` is scaled as if tiles were square.
   */
  function pointOf({ clientX, clientY }: PointerEvent): [x: number, y: number] {
    const { left, top, width, height } = bounds();
    const view = viewWithTray(controller);
    // An element that has been hidden in mid-stroke has no size.
    if (!(width > 0 && height > 0)) return [-1, -1];
    const tileSize = width / view.width;
    controller.configure({ tileSize });
    return [view.x * tileSize + clientX - left, (view.y + ((clientY - top) / height) * view.height) * tileSize];
  }

  function cancel(): void {
    stroke = undefined;
    controller.pointerCancel();
  }

  function cancelAll(): void {
    down.clear();
    cancel();
  }

  function lose({ pointerId }: PointerEvent): void {
    down.delete(pointerId);
    if (stroke === undefined || stroke === pointerId) cancel();
  }

  listen(element, "pointerdown", signal, (event) => {
    if (event.button !== MAIN_BUTTON && event.button !== RIGHT_BUTTON) return;
    if (isFrom(`${BUTTONS}, ${FIELDS}`, event, element)) return;
    // No other finger is down, even if one was never heard to lift.
    if (event.isPrimary) down.clear();
    down.add(event.pointerId);
    if (stroke !== undefined) cancel();
    if (down.size > 1) return;
    stroke = event.pointerId;
    // With the capture, a drag carries on past the edge. A pointer that a script has made up cannot be captured.
    if (event.isTrusted) element.setPointerCapture(stroke);
    controller.pointerDown(...pointOf(event));
  });
  listen(element, "pointermove", signal, (event) => {
    if (event.pointerId === stroke || down.size === 0) controller.pointerMove(...pointOf(event));
  });
  listen(element, "pointerup", signal, (event) => {
    down.delete(event.pointerId);
    if (event.pointerId !== stroke) return;
    stroke = undefined;
    controller.pointerUp(...pointOf(event), event.button === RIGHT_BUTTON || event.shiftKey);
  });
  listen(element, "pointercancel", signal, lose);
  listen(element, "pointerleave", signal, lose);
  listen(window, "blur", signal, cancelAll);
  listen(window.document, "visibilitychange", signal, cancelAll);
  onAbort(signal, cancelAll);

  listen(element, "contextmenu", signal, (event) => event.preventDefault());
  // Chromium would take a quick swipe for a fling, and spend the next tap on stopping it.
  listen(element, "touchmove", signal, (event) => down.size > 0 && event.preventDefault());
  styleForTouch(element, signal);
}
