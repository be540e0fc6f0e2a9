import { button } from "../ui/buttons.js";
import { field, h, panel } from "../ui/dom.js";
import type { Part } from "./form/parts.js";
import type { Desk } from "./model/desk.js";
import { textOf, withText } from "./model/sheet.js";

/** The level as text. What is typed is saved at once, and takes effect whenever it is a level. */
export function createJsonBox(desk: Desk): Part {
  const box = h("textarea", { className: "json", ariaLabel: "JSON", spellcheck: false, autocapitalize: "off" });
  const labeled = field("JSON", box);
  labeled.dataset.path = "[]";
  box.oninput = () => desk.change((sheet) => withText(sheet, box.value), box);
  const discard = button("close", "Discard what was typed", () =>
    desk.change((sheet) => ({ ...sheet, text: undefined, base: undefined })),
  );

  function update(): void {
    const text = textOf(desk.sheet).replace(/\r\n?/g, "\n");
    const { selectionStart, selectionEnd } = box;
    discard.hidden = !desk.sheet.base;
    if (box.value === text) return;
    box.value = text;
    if (box === document.activeElement) box.setSelectionRange(selectionStart, selectionEnd);
  }

  return { element: panel("Text", labeled, discard), update };
}
