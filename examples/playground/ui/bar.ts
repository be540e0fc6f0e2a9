import { button, type Action } from "./buttons.js";
import { h, type Child } from "./dom.js";

/** The top of a screen: the way back, the title, and any buttons. */
export const bar = (title: string, back: Action, ...buttons: Child[]): HTMLElement =>
  h("header", "bar", button("left", "Back", back, "round"), h("h1", { tabIndex: -1 }, title), ...buttons);
