import { button } from "../ui/buttons.js";
import { field, h } from "../ui/dom.js";
import { remark } from "../ui/notices.js";

/** A button that copies a link. The link also appears in a field, for browsers that keep the clipboard shut. */
export function createShare(address: () => string): { copy: HTMLElement; shown: HTMLElement; update: () => void } {
  const text = h("input", { readOnly: true, onfocus: () => text.select() });
  const shown = Object.assign(field("Link to this game", text), { hidden: true });

  function update(): void {
    if (shown.hidden) return;
    text.value = new URL(address(), location.href).href;
    if (document.activeElement === text) text.select();
  }

  async function copy(): Promise<void> {
    shown.hidden = false;
    update();
    try {
      await navigator.clipboard.writeText(text.value);
      remark("Link copied.");
    } catch {
      text.focus();
      remark("Copy the link from its field.");
    }
  }

  return { copy: button("link", "Copy link", () => void copy()), shown, update };
}
