import { h } from "../playground/ui/dom.js";
import "./sheet.css";

export const figure = (picture: HTMLElement, name: string): HTMLElement =>
  h("figure", {}, picture, h("figcaption", {}, name));

/** Replaces the page with rows of figures. */
export function showSheet(className: string, rows: readonly HTMLElement[][]): void {
  document.body.replaceChildren(h("div", `sheet ${className}`, ...rows.map((figures) => h("div", {}, ...figures))));
}
