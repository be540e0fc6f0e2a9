// What is drawn on the board beside its tiles. The pen's unit here is one cell.
import type { Cell } from "tilefall";
import type { Sprite } from "tilefall/timeline";
import { INK } from "../art/palette.js";
import { box, fill, stroke, type Pen } from "../art/pen.js";
import { fillCells } from "./backdrop.js";
import type { Field } from "./field.js";

export interface Marks {
  /** Lit from behind: a selection, or the way down for a piece. */
  readonly lit?: readonly Cell[];
  /** What the move under the pointer would clear. */
  readonly preview?: readonly Cell[];
  readonly hinted?: readonly Cell[];
  /** From the center of one cell to the center of another. */
  readonly arrow?: readonly [Cell, Cell];
  readonly cursor?: { readonly at: Cell; readonly span: number };
  /** The sweep line, in cells from the left edge. */
  readonly line?: number;
  /** Ids of the tiles that wait for the line, and of those that it has picked up. */
  readonly formed?: ReadonlySet<number>;
  readonly collected?: ReadonlySet<number>;
}

function drawTrail(pen: Pen, x: number, { height, entryRows }: Field): void {
  const start = Math.max(0, x - 2);
  const trail = pen.createLinearGradient(x - 2, 0, x, 0);
  trail.addColorStop(0, "#ffd24d00");
  trail.addColorStop(1, "#ffd24d66");
  fill(pen, box(start, entryRows, x - start, height - entryRows, 0), trail);
}

export function drawMarksBelow(pen: Pen, { lit = [], preview = [], hinted = [], line }: Marks, field: Field): void {
  if (line !== undefined) drawTrail(pen, line, field);
  fillCells(pen, lit, "#ffffff30", 0, 0.14);
  fillCells(pen, preview, "#ffffffe0", 0.02, 0.16);
  fillCells(pen, hinted, "#ffd24d66", -0.01, 0.16);
}

function drawArrow(pen: Pen, [from, to]: readonly [Cell, Cell]): void {
  const [dx, dy] = [Math.sign(to.col - from.col) * 0.2, Math.sign(to.row - from.row) * 0.2];
  const [x, y] = [to.col + 0.5, to.row + 0.5];
  const head = `M${x - dx - dy} ${y - dy - dx}L${x} ${y}L${x - dx + dy} ${y - dy + dx}`;
  const path = `M${from.col + 0.5} ${from.row + 0.5}L${x} ${y}${head}`;
  stroke(pen, path, INK, 0.18);
  stroke(pen, path, "#fff", 0.09);
}

function drawLine(pen: Pen, x: number, { height, entryRows }: Field): void {
  stroke(pen, `M${x} ${entryRows}V${height}`, "#ffe9a6", 0.08);
  fill(pen, `M${x - 0.2} ${entryRows - 0.3}h.4l-.2 .35z`, "#ffd24d");
}

export function drawMarksAbove(pen: Pen, marks: Marks, sprites: readonly Sprite[], field: Field): void {
  const { hinted = [], arrow, cursor, line, formed, collected } = marks;
  for (const { tile, x, y, scale } of sprites) {
    if (scale !== 1 || !(formed?.has(tile.id) || collected?.has(tile.id))) continue;
    const face = box(x + 0.04, y + 0.04, 0.92, 0.92, 0.18);
    fill(pen, face, collected?.has(tile.id) ? "#ffffffa0" : "#ffffff28");
    stroke(pen, face, "#fff", 0.06);
  }
  if (hinted.length > 0) {
    const spared = new Set(hinted.map(({ col, row }) => row * field.width + col));
    fillCells(
      pen,
      field.cells.filter(({ col, row }) => !spared.has(row * field.width + col)),
      "#150d3366",
    );
  }
  for (const { col, row } of hinted) stroke(pen, box(col + 0.03, row + 0.03, 0.94, 0.94, 0.16), "#ffd24d", 0.06);
  if (arrow) drawArrow(pen, arrow);
  if (line !== undefined) drawLine(pen, line, field);
  if (cursor) {
    const ring = box(cursor.at.col, cursor.at.row, cursor.span, cursor.span, 0.2 * cursor.span);
    stroke(pen, ring, INK, 0.13);
    stroke(pen, ring, "#fff", 0.07);
  }
}
