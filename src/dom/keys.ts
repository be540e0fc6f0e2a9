import type { Controller, KeyPress } from "../controller/types.js";
import { listen, onAbort } from "./listen.js";
import type { BoardElement } from "./types.js";

/** These are worked by Enter and Space, and leave the other keys to the game. */
const BUTTONS = "button, a[href], summary, [role=button]";
/** These need all keys. */
const FIELDS = `input, select, textarea, [contenteditable], [tabindex="0"]:not([role=application], ${BUTTONS})`;

/** Whether the player has given the focus to something else, which that key works. */
function isForOther(event: KeyboardEvent, element: BoardElement): boolean {
  // Outside a shadow root, the event's own target is only the host.
  const [target] = event.composedPath() as Partial<Element>[];
  if (target === element) return false;
  const presses = event.key === "Enter" || event.key === " ";
  return Boolean(target?.matches?.(FIELDS)) || (presses && Boolean(target?.matches?.(BUTTONS)));
}

/** Passes on the keys, and sees that none stays down. `around` is called before a press, and after a press or a release. */
export function hearKeys(
  controller: Controller,
  { element, keysFrom, window }: { element: BoardElement; keysFrom: EventTarget; window: Window },
  signal: AbortSignal,
  around: { before: () => void; after: () => void },
): void {
  const down = new Map<string, KeyPress>();

  function release(press: KeyPress): void {
    down.delete(press.code ?? "");
    controller.keyUp(press);
  }

  const releaseAll = (): void => down.forEach(release);

  listen(keysFrom, "keydown", signal, (event) => {
    // A Mac tells of no key that goes up while Command is down.
    if (event.metaKey) releaseAll();
    if (event.defaultPrevented || event.isComposing || isForOther(event, element)) return;
    // Otherwise the next frame would count the time before the press as time that the key was held.
    if (!event.repeat) around.before();
    if (!controller.keyDown(event)) return;
    event.preventDefault();
    down.set(event.code, event);
    if (!event.repeat) around.after();
  });
  // Wherever the focus has gone since.
  listen(window, "keyup", signal, (event) => {
    const wasDown = down.has(event.code);
    release(event);
    if (wasDown) around.after();
  });
  listen(element, "blur", signal, () => keysFrom === element && releaseAll());
  listen(window, "blur", signal, releaseAll);
  listen(window.document, "visibilitychange", signal, releaseAll);
  onAbort(signal, releaseAll);
  // This tells the controller that it will hear of keys that go up, so that it repeats the very first one too.
  controller.keyUp({ key: "" });
}
