import type { Controller } from "../controller/types.js";
import { badArgument, checkFunction, TilefallError } from "../core/errors.js";
import { readFields } from "../timeline/options.js";
import { runFrames } from "./frames.js";
import { hearKeys } from "./keyboard.js";
import { listen, onAbort } from "./listen.js";
import { createNarrator } from "./narrator.js";
import { hearPointers } from "./pointers.js";
import type { AttachOptions, BoardElement } from "./types.js";
import { withEnglish } from "./words.js";

/** A second frame loop would make a game's clock run twice as fast. */
const attached = /* @__PURE__ */ new WeakSet<Controller>();

function checkArguments(controller: Controller, element: BoardElement, options: AttachOptions): void {
  const { advance, subscribe } = Object(controller) as Partial<Controller>;
  if (!advance || !subscribe) badArgument("controller", "a controller from createController", controller);
  readFields("options", options, ["onFrame", "words", "keysFrom", "bounds", "watchOnly"]);
  const { onFrame, words = {}, keysFrom, bounds, watchOnly = false } = options;
  checkFunction("options.onFrame", onFrame);
  for (const [name, tell] of readFields("options.words", words, Object.keys(withEnglish()))) {
    checkFunction(`options.words.${name}`, tell);
  }
  if (keysFrom !== undefined && !("addEventListener" in Object(keysFrom)))
    badArgument("options.keysFrom", "an element, the document or the window", keysFrom);
  if (bounds !== undefined) checkFunction("options.bounds", bounds);
  if (typeof watchOnly !== "boolean") badArgument("options.watchOnly", "true or false", watchOnly);
  if (!(Object(element) as Partial<BoardElement>).ownerDocument?.defaultView || !("style" in element))
    badArgument("element", "an element of a page", element);
  if (attached.has(controller))
    throw new TilefallError("bad-argument", "controller is attached already. Detach it first");
}

/**
 * Lets the element take the focus, and has a screen reader pass keys to it. Attributes that the page has set are kept.
 */
function makeFocusable(element: BoardElement, signal: AbortSignal): void {
  for (const [name, value] of Object.entries({ tabindex: "0", role: "application", "aria-label": "Board" })) {
    if (element.hasAttribute(name)) continue;
    element.setAttribute(name, value);
    onAbort(signal, () => element.removeAttribute(name));
  }
}

function followReducedMotion(controller: Controller, window: Window, signal: AbortSignal): void {
  const stillness = window.matchMedia("(prefers-reduced-motion: reduce)");
  const follow = (): void => controller.configure({ reducedMotion: stillness.matches });
  if (stillness.matches) follow();
  listen(stillness, "change", signal, follow);
  // Once detached, the controller would not hear of the setting being turned off.
  onAbort(signal, () => stillness.matches && controller.configure({ reducedMotion: false }));
}

/**
 * Gives a controller the pointer, keys and frames of an element, and tells a screen reader of the game. The frame's
 * `view`, with any `layout.tray` below it, is taken to fill the element, at whatever size the page shows it. Returns a
 * function that detaches the controller, and leaves the page as it was.
 *
 * @example
 * ```ts
 * const detach = attach(controller, canvas, { onFrame: (frame) => draw(frame) });
 * ```
 */
export function attach(controller: Controller, element: HTMLElement | SVGElement, options: AttachOptions): () => void {
  checkArguments(controller, element, options);
  const { onFrame, words, keysFrom = element, bounds, watchOnly } = options;
  // The element's own window, since the element may be in an iframe.
  const window = element.ownerDocument.defaultView as Window;
  const attachment = new AbortController();
  const { signal } = attachment;
  attached.add(controller);
  onAbort(signal, () => attached.delete(controller));

  followReducedMotion(controller, window, signal);
  const narrator = watchOnly ? undefined : createNarrator(controller, element, signal, words);
  const catchUp = runFrames(controller, element, window, signal, (frame, ms) => {
    narrator?.tellScript(frame);
    return onFrame(frame, ms);
  });
  if (narrator) {
    makeFocusable(element, signal);
    hearPointers(controller, element, window, signal, bounds);
    hearKeys(controller, { element, keysFrom, window }, signal, {
      before: catchUp,
      after: () => narrator.tellCursor(catchUp()),
    });
  }
  return () => attachment.abort();
}
