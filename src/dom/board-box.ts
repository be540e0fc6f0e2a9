import type { Controller } from "../controller/types.js";
import type { ViewBox } from "../timeline/types.js";
import type { BoardElement, Box } from "./types.js";

const FITTED_SVG = "svg[viewBox]:not([preserveAspectRatio=none])";

/** The box within an element's border and padding, as it lies in the viewport once it has been scaled. */
function contentBox(element: BoardElement, style: CSSStyleDeclaration): Box {
  const box = element.getBoundingClientRect();
  const pixels = (property: string): number => parseFloat(style.getPropertyValue(property)) || 0;
  const inset = (side: string): number => pixels(`border-${side}-width`) + pixels(`padding-${side}`);

  function span(start: "left" | "top", end: string, size: "width" | "height"): [start: number, size: number] {
    const insets = inset(start) + inset(end);
    const laidOut = pixels(size) + (style.boxSizing === "border-box" ? 0 : insets);
    const scale = pixels(size) > 0 ? box[size] / laidOut : 1;
    return [box[start] + inset(start) * scale, box[size] - insets * scale];
  }

  const [[left, width], [top, height]] = [span("left", "right", "width"), span("top", "bottom", "height")];
  return { left, top, width, height };
}

/** All that an element shows of a game: the view, and the tray below it. */
export const viewWithTray = ({ view, layout: { tray } }: Controller): ViewBox =>
  tray ? { ...view, height: view.height + tray.height } : view;

/** Where in the viewport an element shows the picture that fills it. */
export function boardBox(element: BoardElement, window: Window, view: ViewBox): Box {
  const style = window.getComputedStyle(element);
  const box = contentBox(element, style);
  // An SVG keeps its shape and has bars beside it. So does a canvas with `object-fit: contain`, as in full screen.
  const keepsShape = element.matches("canvas") ? style.objectFit === "contain" : element.matches(FITTED_SVG);
  if (!keepsShape) return box;
  const tile = Math.min(box.width / view.width, box.height / view.height);
  const [width, height] = [tile * view.width, tile * view.height];
  return { left: box.left + (box.width - width) / 2, top: box.top + (box.height - height) / 2, width, height };
}
