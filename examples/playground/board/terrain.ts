// Arrows, walls, inlets and portals, which lie on the edges of cells. The pen's unit here is one cell.
import type { ViewBox } from "tilefall/timeline";
import { INK } from "../art/palette.js";
import { fill, stroke, type Pen } from "../art/pen.js";
import { RIM } from "./backdrop.js";
import type { Field } from "./field.js";
import { centerOf, HEX_PITCH, isHex, pointsAround, stepOf } from "./geometry.js";
import { outlineOfView } from "./window.js";

/** A chevron on the edge by which each cell passes its piece on. Where all falls down, or nothing falls, none is needed. */
function drawFlow(pen: Pen, field: Field): void {
  const { gravity = "down" } = field;
  if (gravity === "down" || gravity === "none") return;
  for (const cell of field.cells) {
    const point = pointsAround(field, cell);
    const chevron = `M${point(0.44, -0.11)}L${point(0.54, 0)}L${point(0.44, 0.11)}`;
    stroke(pen, chevron, INK, 0.09);
    stroke(pen, chevron, "#8ff0e0", 0.045);
  }
}

function drawWalls(pen: Pen, field: Field): void {
  const half = isHex(field) ? 0.25 / HEX_PITCH : 0.5;
  const edges = (field.walls ?? []).map(({ from, to }) => {
    const [[fromX, fromY], [toX, toY]] = [centerOf(field, from), centerOf(field, to)];
    // A draft may have a wall between cells that are no neighbors.
    const scale = half / (Math.hypot(toX - fromX, toY - fromY) || 1);
    const [dx, dy] = [(toY - fromY) * scale, (fromX - toX) * scale];
    return `M${(fromX + toX) / 2 - dx} ${(fromY + toY) / 2 - dy}l${2 * dx} ${2 * dy}`;
  });
  stroke(pen, edges.join(""), INK, 0.2);
  stroke(pen, edges.join(""), "#f3e3c3", 0.12);
}

/** What lies over the tiles. */
export function drawTerrain(pen: Pen, field: Field, view: ViewBox): void {
  pen.clip(new Path2D(outlineOfView(view, RIM)));
  drawFlow(pen, field);
  drawWalls(pen, field);
}

/** A small arrowhead on the edge by which refills enter. */
export function drawInlets(pen: Pen, field: Field): void {
  for (const cell of field.inlets ?? []) {
    const point = pointsAround(field, cell);
    const head = `M${point(-0.58, -0.16)}L${point(-0.58, 0.16)}L${point(-0.4, 0)}z`;
    stroke(pen, head, "#0b052a", 0.07);
    fill(pen, head, "#ffd75e");
  }
}

/** The two ends of a portal share a color. */
export function drawPortals(pen: Pen, field: Field): void {
  for (const [index, { from, to }] of field.portals.entries()) {
    const color = `hsl(${185 + index * 67} 100% 70%)`;
    for (const [cell, ahead] of [[from, 0.5] as const, [to, -0.5] as const]) {
      const [[x, y], [dx, dy]] = [centerOf(field, cell), stepOf(field, cell)];
      const long = isHex(field) ? 0.3 : 0.44;
      const [wide, high] = dx === 0 ? [long, 0.09] : [0.09, long];
      const arc = (across: number): string => `a${wide} ${high} 0 1 0 ${across} 0`;
      const mouth = `M${x + ahead * dx - wide} ${y + ahead * dy}${arc(2 * wide)}${arc(-2 * wide)}z`;
      fill(pen, mouth, "#0b052a");
      stroke(pen, mouth, color, 0.055);
    }
  }
}
