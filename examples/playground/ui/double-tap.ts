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
  let first: { click: MouseEvent; button: Element } | undefined;
  let isIgnoring = false;

  function isSecondTap(event: MouseEvent): boolean {
    if (!first) return false;
    const { click, button } = first;
    const isSoon = event.timeStamp - click.timeStamp < SOON_MS;
    const isNear = Math.hypot(event.clientX - click.clientX, event.clientY - click.clientY) < NEAR_PX;
    const hasGone = button.getClientRects().length === 0;
    return isSoon && isNear && (hasGone || (buttonOf(event) === button && !isRepeating(event)));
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
      first = button ? { click: event, button } : undefined;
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
