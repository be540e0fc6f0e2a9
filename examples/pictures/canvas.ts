import { RIM } from "../playground/board/backdrop.js";
import type { Field } from "../playground/board/field.js";
import { extentOf } from "../playground/board/geometry.js";
import { withTray } from "../playground/board/window.js";
import { h } from "../playground/ui/dom.js";

/** A canvas of this height in pixels, as wide as the board then is. */
export function canvasFor(field: Field, height: number): HTMLCanvasElement {
  const extent = withTray(extentOf(field), field);
  return h("canvas", { width: Math.ceil((height * (extent.width + 2 * RIM)) / (extent.height + 2 * RIM)), height });
}
