import type { Controller } from "../controller/types.js";
import { listen, onAbort } from "./listen.js";
import type { AttachOptions, BoardElement } from "./types.js";

type Bounds = NonNullable<AttachOptions["bounds"]>;

const [MAIN_BUTTON, RIGHT_BUTTON] = [0, 2];

/** With these, a finger on the board neither scrolls the page, nor selects, nor lights the whole element up. */
const FOR_TOUCH = {
  "touch-action": "none",
  "user-select": "none",
  "-webkit-user-select": "none",
  "-webkit-tap-highlight-color": "transparent",
};

/** The box within an element's border and padding, as it lies in the viewport once it has been scaled. */
function contentBox(element: BoardElement, window: Window): ReturnType<Bounds> {
  const box = element.getBoundingClientRect();
  const style = window.getComputedStyle(element);
  const pixels = (property: string): number => parseFloat(style.getPropertyValue(property)) || 0;
  const inset = (side: string): number => pixels(`border-${side}-width`) + pixels(`padding-${side}`);

  function span(start: "left" | "top", end: string, size: "width" | "height"): [start: number, size: number] {
    const insets = inset(start) + inset(end);
    const laidOut = pixels(size) + (style.boxSizing === "border-box" ? 0 : insets);
    const scale = pixels(size) > 0 ? box[size] / laidOut : 1;
    return [box[start] + inset(start) * scale, box[size] - insets * scale];
  }

  const [[left, width], [top, height]] = [span("left", "right", "width"), span("top", "bottom", "height")];
  return { left, top, width, height };
}

function styleForTouch({ style }: BoardElement, signal: AbortSignal): void {
  // All are read before any is set, since a browser may take two of them for one.
  const before = Object.keys(FOR_TOUCH).map((property) => [property, style.getPropertyValue(property)] as const);
  for (const [property, value] of Object.entries(FOR_TOUCH)) style.setProperty(property, value);
  onAbort(signal, () => before.forEach(([property, value]) => style.setProperty(property, value)));
}

/** Passes on the one pointer that is down. A second cancels its stroke, and neither counts until all have lifted. */
export function hearPointers(
  controller: Controller,
  element: BoardElement,
  window: Window,
  signal: AbortSignal,
  bounds: Bounds = () => contentBox(element, window),
): void {
  const down = new Set<number>();
  /** The pointer whose stroke the controller is following. */
  let stroke: number | undefined;

  /** In pixels of the viewport. A board that is stretched has its tiles as high as they are wide. */
  function pointOf({ clientX, clientY }: PointerEvent): [x: number, y: number] {
    const { left, top, width, height } = bounds();
    const { layout } = controller;
    // An element that has been hidden in mid-stroke has no size.
    if (!(width > 0 && height > 0)) return [-1, -1];
    const tileSize = width / layout.width;
    controller.configure({ tileSize });
    return [clientX - left, ((clientY - top) / height) * layout.height * tileSize];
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
  listen(element, "touchmove", signal, (event) => event.preventDefault());
  styleForTouch(element, signal);
}
