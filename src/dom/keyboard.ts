import { codeOf } from "../controller/bindings.js";
import type { Controller, KeyPress } from "../controller/types.js";
import { BUTTONS, FIELDS, isFrom } from "./controls.js";
import { listen, onAbort } from "./listen.js";
import type { BoardElement } from "./types.js";

/** Whether the key is meant for a button or a field that has the focus. */
function isForPageControl(event: KeyboardEvent, element: BoardElement): boolean {
  return isFrom(event.key === "Enter" || event.key === " " ? `${FIELDS}, ${BUTTONS}` : FIELDS, event, element);
}

/** A script, or a browser that fills in a form, may send a key's event that names no key. */
const isOfKey = (event: Event): boolean => "key" in event;

/** Passes on the keys, and sees that none stays down. `around` is called before a press, and after a press or a release. */
export function hearKeys(
  controller: Controller,
  { element, keysFrom, window }: { element: BoardElement; keysFrom: EventTarget; window: Window },
  signal: AbortSignal,
  around: { before: () => void; after: () => void },
): void {
  const down = new Map<string, KeyPress>();

  function release(press: KeyPress): void {
    down.delete(codeOf(press));
    controller.keyUp(press);
  }

  const releaseAll = (): void => down.forEach(release);

  function hearRelease(event: KeyboardEvent): void {
    if (!isOfKey(event) || !down.has(codeOf(event))) return;
    release(event);
    around.after();
  }

  listen(keysFrom, "keydown", signal, (event) => {
    // A Mac reports no key going up while Command is down.
    if (event.metaKey) releaseAll();
    if (!isOfKey(event) || event.defaultPrevented || event.isComposing || isForPageControl(event, element)) return;
    // Otherwise the next frame would count the time before the press as time that the key was held.
    if (!event.repeat) around.before();
    if (!controller.keyDown(event)) return;
    event.preventDefault();
    down.set(codeOf(event), event);
    if (!event.repeat) around.after();
  });
  // On the window and in the capture phase, so that a release is heard wherever the focus has gone, and cannot be
  // stopped.
  window.addEventListener("keyup", hearRelease, { signal, capture: true });
  listen(element, "blur", signal, () => keysFrom === element && releaseAll());
  listen(window, "blur", signal, releaseAll);
  listen(window.document, "visibilitychange", signal, releaseAll);
  onAbort(signal, releaseAll);
  // The controller repeats held keys only once it has heard of a release, so it is given one now.
  controller.keyUp({ key: "" });
}
