import { h } from "../ui/dom.js";

/** A figure under its name. */
export const stat = (name: string, value: HTMLElement): HTMLElement => h("div", {}, h("span", "caption", name), value);
