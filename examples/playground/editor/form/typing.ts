// Typing that is no step of the desk's: text that a control holds back, a number not yet entered, a brush's setting.
import type { Desk } from "../model/desk.js";
import type { Sheet } from "../model/sheet.js";

interface Typing {
  /** The desk's at the last key, which tells whether an edit has come since. */
  readonly sheet: Sheet;
  readonly takeBack: () => void;
}

/** By the control that was typed in. */
export const looseTyping = new WeakMap<Element, Typing>();

/** What Undo is to take back before any edit of the level, because it came later. */
export const lastTyping = (form: HTMLElement, { sheet }: Desk): Typing | undefined =>
  Array.from(form.querySelectorAll("input, textarea"), (control) => looseTyping.get(control)).findLast(
    (typing) => typing?.sheet === sheet,
  );
