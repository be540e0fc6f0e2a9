// The page's own controls, which keep the input that works them.
import type { BoardElement } from "./types.js";

/** These are worked by Enter and Space, and leave the other keys to the game. */
export const BUTTONS = "button, a[href], summary, [role=button]";
/** These need all keys. */
export const FIELDS = `input, select, textarea, [contenteditable], [tabindex="0"]:not([role=application], ${BUTTONS})`;

/** Whether an event comes from a control that matches the selector `controls`. Those around the board do not count. */
export function isFrom(controls: string, event: Event, board: BoardElement): boolean {
  // Outside a shadow root, the event's own target is only the host.
  const path = event.composedPath() as Partial<Element>[];
  const inside = path.includes(board) ? path.slice(0, path.indexOf(board)) : path;
  return inside.some((target) => target.matches?.(controls));
}
