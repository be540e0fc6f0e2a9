// The pen's unit here is one cell.
import type { Cell } from "tilefall";
import { fill, stroke, type Pen } from "../art/pen.js";
import type { Field } from "./field.js";

/** How far the frame reaches past the cells. */
export const RIM = 0.2;

/** Each cell is grown by `margin`. On a large board, one path of them all would be far slower to fill. */
export function fillCells(pen: Pen, cells: readonly Cell[], style: string, margin = 0, radius = 0): void {
  pen.fillStyle = style;
  for (const { col, row } of cells) {
    pen.beginPath();
    pen.roundRect(col - margin, row - margin, 1 + 2 * margin, 1 + 2 * margin, radius);
    pen.fill();
  }
}

export function drawBackdrop(pen: Pen, { cells, entryRows, width }: Field): void {
  const light = cells.filter(({ col, row }) => row >= entryRows && (col + row) % 2 === 0);
  // A radius past the margin would scallop the edge.
  fillCells(pen, cells, "#7458dc", RIM - 0.02, RIM - 0.02);
  fillCells(pen, cells, "#1a1044", RIM - 0.07, RIM - 0.07);
  fillCells(pen, light, "#2a1d62", -0.015, 0.12);
  if (entryRows === 0) return;
  pen.setLineDash([0.25, 0.25]);
  stroke(pen, `M0.125 ${entryRows}H${width}`, "#ff9aa9aa", 0.06);
  pen.setLineDash([]);
}

/** The two ends of a portal share a color. */
export function drawPortals(pen: Pen, { portals }: Field): void {
  for (const [index, { from, to }] of portals.entries()) {
    const color = `hsl(${185 + index * 67} 100% 70%)`;
    for (const [x, y] of [[from.col, from.row + 1] as const, [to.col, to.row] as const]) {
      const mouth = `M${x + 0.06} ${y}a.44 .09 0 1 0 .88 0a.44 .09 0 1 0 -.88 0z`;
      fill(pen, mouth, "#0b052a");
      stroke(pen, mouth, color, 0.055);
    }
  }
}
