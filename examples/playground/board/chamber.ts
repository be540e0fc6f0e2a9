// What a game of bubbles adds to the picture of a board. The pen's unit here is one cell.
import type { ViewBox } from "tilefall/timeline";
import { GOLD, INK, STEEL } from "../art/palette.js";
import { circle, fill, isolated, stroke, type Pen } from "../art/pen.js";
import { CELL, DEPTH, drawLimit, fillCells, FRAME, RIM } from "./backdrop.js";
import type { Field } from "./field.js";
import { centerOf, placeOf, type Point } from "./geometry.js";
import { outlineOfView, withTray } from "./window.js";

/** How far apart the dots of a guide are. */
const DOT_STEP = 0.42;
/** How far the launcher's arrow reaches. */
const POINTER = 1.35;
/** The gap between the frame and a bubble at a wall. */
const INSET = 0.04;

/** Shots bounce off straight walls, so the frame does not follow the cells. */
export function drawChamber(pen: Pen, field: Field, view: ViewBox): void {
  const stage = withTray(view, field);
  fill(pen, outlineOfView(stage, RIM - 0.02), FRAME);
  fill(pen, outlineOfView(stage, INSET), DEPTH);
  // In play the cells matter only where a hole is among them.
  pen.globalAlpha = field.tray ? 0.45 : 1;
  fillCells(pen, field, field.cells, CELL, -0.06);
  pen.globalAlpha = 1;
  // Just under the bubbles of the last row but one.
  drawLimit(pen, placeOf(field, { col: 0, row: field.height - 2 }).y + 1.06, view.width);
}

/** `aim` is an angle from straight up. The loaded bubble is drawn on top. */
export function drawLauncher(pen: Pen, field: Field, tray: ViewBox, aim: number): void {
  const [x, [, y]] = [tray.width / 2, centerOf(field, { col: 0, row: field.height })];
  const floor = tray.y + tray.height + INSET;
  fill(pen, `M${x - 0.95} ${floor}L${x - 0.45} ${y}h0.9L${x + 0.95} ${floor}z`, STEEL.dark);
  isolated(pen, () => {
    pen.translate(x, y);
    pen.rotate(aim);
    const pointer = `M-0.3 -0.5L-0.12 -1H-0.24L0 ${-POINTER}L0.24 -1H0.12L0.3 -0.5z`;
    stroke(pen, pointer, INK, 0.1);
    fill(pen, pointer, GOLD.base);
    fill(pen, circle(0, 0, 0.58), DEPTH);
    stroke(pen, circle(0, 0, 0.58), GOLD.base, 0.1);
  });
}

/** The angle from straight up at which a guide sets out. */
export const aimOf = ([from, to]: readonly Point[]): number | undefined =>
  from && to && Math.atan2(to.x - from.x, from.y - to.y);

/** A dotted line, from the tip of the launcher on. */
export function drawGuide(pen: Pen, corners: readonly Point[], color: string, radius: number): void {
  let next = POINTER + DOT_STEP / 2;
  corners.forEach((to, index) => {
    const from = corners[index - 1] ?? to;
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    for (; next <= length; next += DOT_STEP) {
      const share = next / length;
      fill(pen, circle(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share, radius), color);
    }
    next -= length;
  });
}
