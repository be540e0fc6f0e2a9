import { button } from "../ui/buttons.js";
import { field, h, panel, write } from "../ui/dom.js";
import { warn } from "../ui/notices.js";
import { followCaret } from "./caret.js";
import type { Part } from "./form/parts.js";
import type { Desk } from "./model/desk.js";
import { textOf, withoutTyping, withText, type Sheet } from "./model/sheet.js";
import { fieldNames } from "./words.js";

/** The level as text. What is typed is saved at once, and takes effect whenever it is a level. */
export function createJsonBox(desk: Desk): Part {
  const box = h("textarea", { ariaLabel: "JSON", spellcheck: false, autocapitalize: "off" });
  const numbers = h("pre", { ariaHidden: "true" });
  const labeled = field("JSON", h("div", "json", h("div", "gutter", numbers), box));
  labeled.dataset.path = "[]";
  const discard = button("close", "Discard what was typed", () => desk.change(withoutTyping));

  function take(typedOver: Sheet): Sheet {
    const { sheet, clashes } = withText(typedOver, box.value);
    if (clashes.length > 0) {
      const names = fieldNames(clashes);
      warn(`The JSON has overruled an edit that was made while it was broken: ${names}. Undo brings the edit back.`);
    }
    return sheet;
  }

  function update(): void {
    const [typed, text] = [box.value, textOf(desk.sheet).replace(/\r\n?/g, "\n")];
    discard.hidden = !desk.sheet.base;
    write(numbers, Array.from(text.split("\n"), (_, line) => line + 1).join("\n"));
    if (typed === text) return;
    const caret = box === document.activeElement ? followCaret(typed, text, box.selectionEnd) : undefined;
    box.value = text;
    if (caret !== undefined) box.setSelectionRange(caret, caret);
  }

  box.oninput = () => desk.change(take, box);
  box.onscroll = () => (numbers.style.translate = `0 ${-box.scrollTop}px`);
  return { element: panel("Text", labeled, discard), update };
}
