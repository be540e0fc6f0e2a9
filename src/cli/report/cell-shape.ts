import type { Tiling } from "../../board/geometry.js";
import type { Point } from "../../board/plane.js";
import { html, type Markup } from "./markup.js";

/** The square or hex of the cell at a point. At a `size` of 1 it leaves a thin gap to its neighbors. */
export function cellShape({ x, y }: Point, tiling: Tiling, size: number, look: Markup, tip?: Markup): Markup {
  const [half, quarter] = [0.46 * size, 0.265 * size];
  if (tiling !== "square") {
    // Along the hex from point to point, and across it.
    const by = (quarters: number, halves: number): Markup =>
      tiling === "hex" ? html`${quarters * quarter} ${halves * half}` : html`${halves * half} ${quarters * quarter}`;
    const outline = html`m${by(-2, 0)}l${by(1, -1)}l${by(2, 0)}l${by(1, 1)}l${by(-1, 1)}l${by(-2, 0)}z`;
    return html`<path d="M${x + 0.5} ${y + 0.5}${outline}" ${look}>${tip}</path>`;
  }
  const [left, top, side] = [x + 0.5 - half, y + 0.5 - half, 2 * half];
  return html`<rect x="${left}" y="${top}" width="${side}" height="${side}" rx=".14" ${look}>${tip}</rect>`;
}
