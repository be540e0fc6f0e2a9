// A double tap on a button or a link is one press. Its second half would undo the first, or land on whatever has come to
// lie under the finger: the board behind Resume, the next goal to remove, the next screen.
import { isWithin } from "./dom.js";

const SOON_MS = 500;
const NEAR_PX = 24;
const PRESS = ["pointerdown", "mousedown", "pointerup", "mouseup", "click", "dblclick"] as const;

const buttonOf = ({ target }: Event): Element | null =>
  target instanceof Element ? target.closest("button, a") : null;

/** A button with the class `repeats`, such as Undo, is meant to be pressed again and again. */
const isRepeating = ({ target }: Event): boolean => isWithin(target, ".repeats");

export function ignoreDoubleTaps(): void {
  let first: { time: number; x: number; y: number; button: Element } | undefined;
  let isIgnoring = false;

  function isSecondTap(event: MouseEvent): boolean {
    if (!first) return false;
    const { time, x, y, button } = first;
    const isSoon = event.timeStamp - time < SOON_MS;
    const isNear = Math.hypot(event.clientX - x, event.clientY - y) < NEAR_PX;
    return isSoon && isNear && !(isRepeating(event) && buttonOf(event) === button);
  }

  function hear(event: MouseEvent): void {
    // It comes from a key, or from a script.
    if (event.type === "click" && event.detail === 0) return;
    if (event.type === "pointerdown") isIgnoring = isSecondTap(event);
    if (isIgnoring) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click") {
      const button = buttonOf(event);
      first = button ? { time: event.timeStamp, x: event.clientX, y: event.clientY, button } : undefined;
    }
  }

  function hearKey(event: KeyboardEvent): void {
    first = undefined;
    // Enter presses a button for as long as it is held.
    if (event.repeat && event.key === "Enter" && buttonOf(event) && !isRepeating(event)) event.preventDefault();
  }

  for (const type of PRESS) addEventListener(type, hear, { capture: true });
  addEventListener("keydown", hearKey, { capture: true });
}
