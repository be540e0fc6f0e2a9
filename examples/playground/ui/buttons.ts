import { h } from "./dom.js";

const ICONS = {
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  down: "M12 4v12m-6-5l6 6 6-6M6 21h12",
  up: "M12 17V5m-6 5l6-6 6 6M6 21h12",
  clockwise: "M20 12a8 8 0 1 1-3-6.2L20 9m0-5v5h-5",
  counterclockwise: "M4 12a8 8 0 1 0 3-6.2L4 9m0-5v5h5",
  undo: "M9 14L4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  redo: "M15 14l5-5-5-5m5 5H10a6 6 0 0 0 0 12h3",
  hint: "M9 18h6m-5 3h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  play: "M7 4l13 8-13 8z",
  pause: "M8 5v14m8-14v14",
  flag: "M5 21V4h13l-3 4.5 3 4.5H5",
  link: "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1m2 4a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",
  film: "M4 4h16v16H4zm6 5l5 3-5 3z",
  dice: "M4 4h16v16H4zm4.5 4.5h.1m6.9 0h.1M12 12h.1m-3.6 3.5h.1m6.9 0h.1",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  lock: "M5 11h14v10H5zm3 0V7a4 4 0 0 1 8 0v4",
  check: "M4 13l5 5L20 7",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  star: "M12 3l2.8 5.8 6.2.9-4.5 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3L3 9.7l6.2-.9z",
  sound: "M4 9v6h4l5 4V5L8 9zm13 0a4 4 0 0 1 0 6m2.5-9a8 8 0 0 1 0 12",
  hammer: "M13 3l8 8-3.5 3.5-8-8zm0 7L3 20l1 1 10-10",
  swap: "M4 8h15m-4-4l4 4-4 4m5 4H5m4-4l-4 4 4 4",
  shuffle: "M3 7h4l9 10h5M3 17h4l9-10h5m-3-3l3 3-3 3m0 4l3 3-3 3",
  defuse: "M12 6a8 8 0 1 0 .01 0V2M9 2h6M8.5 14h7M12 10.5v7",
  hand: "M8 14V3.5a1.75 1.75 0 0 1 3.5 0V9.5l6.5 1.3a2.5 2.5 0 0 1 2 2.9L18.5 22h-9l-6-7a1.7 1.7 0 0 1 2.4-2.4z",
  eraser: "M8 20l-5-5L14 4l7 7-9 9zm-1-9l7 7m-2 2h9",
  hole: "M4 4h16v16H4zl16 16m0-16L4 20",
  square: "M4 4h16v16H4z",
  portal: "M3 17a9 3 0 1 0 18 0 9 3 0 1 0-18 0M12 3v8m-3-3l3 3 3-3",
};

export type IconName = keyof typeof ICONS;

export function icon(name: IconName): SVGElement {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("class", "icon");
  svg.ariaHidden = "true";
  svg.appendChild(document.createElementNS("http://www.w3.org/2000/svg", "path")).setAttribute("d", ICONS[name]);
  return svg;
}

/** An address to go to, or something to do. */
export type Action = string | (() => void);

/** A button, or with an address for its action a link that looks like one. */
export function button(name: IconName, text: string, action: () => void, variant?: string): HTMLButtonElement;
export function button(name: IconName, text: string, action: Action, variant?: string): HTMLElement;
export function button(name: IconName, text: string, action: Action, variant = ""): HTMLElement {
  const props = { className: `button ${variant}`, title: text };
  const content = [icon(name), h("span", variant.includes("round") ? "unseen" : "", text)];
  return typeof action === "string"
    ? h("a", { ...props, href: action }, ...content)
    : h("button", { ...props, type: "button", onclick: () => action() }, ...content);
}
