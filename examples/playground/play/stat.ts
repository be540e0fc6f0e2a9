import { h, write } from "../ui/dom.js";

/** A figure under its name. */
export const stat = (name: string, value: HTMLElement): HTMLElement => h("div", {}, h("span", "caption", name), value);

/** For a number whose room on the screen is fixed, since a wider one would move the board. A long one is set smaller. */
export function writeFigure(element: HTMLElement, text: string): void {
  if (element.textContent.length !== text.length) element.style.setProperty("--signs", String(text.length));
  write(element, text);
}
