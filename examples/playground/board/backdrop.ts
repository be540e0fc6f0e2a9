// The pen's unit here is one cell.
import type { Cell } from "tilefall";
import type { ViewBox } from "tilefall/timeline";
import { fill, isolated, stroke, type Pen } from "../art/pen.js";
import type { Field } from "./field.js";
import { isHex, outlineOf } from "./geometry.js";
import { outlineOfView } from "./window.js";

/** How far the frame reaches past the cells. */
export const RIM = 0.2;

/** The colors of the frame, of what it holds, and of the cells that stand out from that. */
export const [FRAME, DEPTH, CELL] = ["#7458dc", "#1a1044", "#2a1d62"];

/** Each cell is grown by `margin`. On a large board, one path of them all would be far slower to fill. */
export function fillCells(pen: Pen, field: Field, cells: readonly Cell[], style: string, margin = 0, radius = 0): void {
  for (const cell of cells) fill(pen, outlineOf(field, cell, margin, radius), style);
}

function drawBoxes(pen: Pen, cells: readonly Cell[], side: number): void {
  const isBorder = (index: number): boolean => index > 0 && index % side === 0;
  const lefts = cells.filter(({ col }) => isBorder(col)).map(({ col, row }) => `M${col} ${row}v1`);
  const tops = cells.filter(({ row }) => isBorder(row)).map(({ col, row }) => `M${col} ${row}h1`);
  stroke(pen, [...lefts, ...tops].join(""), "#b9a6ff", 0.06);
}

export function drawBackdrop(pen: Pen, field: Field, view: ViewBox): void {
  const { cells, entryRows, width } = field;
  // A piece is fitted by eye, for which every cell must look alike.
  const isChecked = !isHex(field) && field.skin !== "brick";
  const light = isChecked ? cells.filter(({ col, row }) => row >= entryRows && (col + row) % 2 === 0) : cells;
  const rim = isHex(field) ? RIM - 0.08 : RIM;
  // Each coat is cut off at its own distance from the view, which leaves a rim where a glide cuts through cells.
  const coat = (coated: readonly Cell[], style: string, margin: number, radius: number): void =>
    isolated(pen, () => {
      pen.clip(new Path2D(outlineOfView(view, Math.max(0, margin + RIM - rim))));
      fillCells(pen, field, coated, style, margin, radius);
    });
  // A radius past the margin would scallop the edge.
  coat(cells, FRAME, rim - 0.02, rim - 0.02);
  coat(cells, DEPTH, rim - 0.07, rim - 0.07);
  coat(light, CELL, isChecked ? -0.015 : -0.03, 0.12);
  if (field.box) drawBoxes(pen, cells, field.box);
  if (entryRows > 0) drawLimit(pen, entryRows, width);
}

/** The line that tiles must not cross. */
export function drawLimit(pen: Pen, y: number, width: number): void {
  pen.setLineDash([0.25, 0.25]);
  stroke(pen, `M0.125 ${y}H${width}`, "#ff9aa9aa", 0.06);
  pen.setLineDash([]);
}
