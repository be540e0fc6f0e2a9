// The pen's unit here is one cell.
import type { Cell } from "tilefall";
import type { ViewBox } from "tilefall/timeline";
import { fill, isolated, stroke, type Pen } from "../art/pen.js";
import type { Field } from "./field.js";
import { isHex, outlineOf } from "./geometry.js";
import { outlineOfView } from "./window.js";

/** How far the frame reaches past the cells. */
export const RIM = 0.2;

/** Each cell is grown by `margin`. On a large board, one path of them all would be far slower to fill. */
export function fillCells(pen: Pen, field: Field, cells: readonly Cell[], style: string, margin = 0, radius = 0): void {
  for (const cell of cells) fill(pen, outlineOf(field, cell, margin, radius), style);
}

export function drawBackdrop(pen: Pen, field: Field, view: ViewBox): void {
  const { cells, entryRows, width } = field;
  const light = isHex(field) ? cells : cells.filter(({ col, row }) => row >= entryRows && (col + row) % 2 === 0);
  const rim = isHex(field) ? RIM - 0.08 : RIM;
  // Each coat is cut off at its own distance from the view, which leaves a rim where a glide cuts through cells.
  const coat = (coated: readonly Cell[], style: string, margin: number, radius: number): void =>
    isolated(pen, () => {
      pen.clip(new Path2D(outlineOfView(view, Math.max(0, margin + RIM - rim))));
      fillCells(pen, field, coated, style, margin, radius);
    });
  // A radius past the margin would scallop the edge.
  coat(cells, "#7458dc", rim - 0.02, rim - 0.02);
  coat(cells, "#1a1044", rim - 0.07, rim - 0.07);
  coat(light, "#2a1d62", isHex(field) ? -0.03 : -0.015, 0.12);
  if (entryRows === 0) return;
  pen.setLineDash([0.25, 0.25]);
  stroke(pen, `M0.125 ${entryRows}H${width}`, "#ff9aa9aa", 0.06);
  pen.setLineDash([]);
}
