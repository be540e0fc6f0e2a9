import type { Point } from "../../board/plane.js";
import { html, type Markup } from "./markup.js";

/** The square or hex of the cell at a point. At a `size` of 1 it leaves a thin gap to its neighbors. */
export function cellShape({ x, y }: Point, isHex: boolean, size: number, look: Markup, tip?: Markup): Markup {
  const [half, quarter] = [0.46 * size, 0.265 * size];
  if (isHex) {
    const top = html`m${-2 * quarter} 0l${quarter} ${-half}h${2 * quarter}l${quarter} ${half}`;
    const bottom = html`l${-quarter} ${half}h${-2 * quarter}z`;
    return html`<path d="M${x + 0.5} ${y + 0.5}${top}${bottom}" ${look}>${tip}</path>`;
  }
  const [left, top, side] = [x + 0.5 - half, y + 0.5 - half, 2 * half];
  return html`<rect x="${left}" y="${top}" width="${side}" height="${side}" rx=".14" ${look}>${tip}</rect>`;
}
