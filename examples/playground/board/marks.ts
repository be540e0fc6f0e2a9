// What is drawn on the board beside its tiles. The pen's unit here is one cell.
import type { Cell, Landing } from "tilefall";
import type { ControllerFrame } from "tilefall/controller";
import type { Sprite } from "tilefall/timeline";
import { INK } from "../art/palette.js";
import { box, fill, stroke, type Pen } from "../art/pen.js";
import { fillCells } from "./backdrop.js";
import type { Field } from "./field.js";
import { centerOf, outlineOf, type Point } from "./geometry.js";
import { drawOutlines, type Outline } from "./outlines.js";
import type { Stack } from "./stack.js";
import { drawGhosts } from "./well.js";

export interface Marks {
  /** Lit from behind: a selection, or the way down for a piece. */
  readonly lit?: readonly Cell[];
  /** What the move under the pointer would clear. */
  readonly preview?: readonly Cell[];
  readonly hinted?: readonly Cell[];
  /** Where the editor has found a problem. */
  readonly flagged?: readonly Cell[];
  /** A level's scenes, in the editor. */
  readonly outlines?: readonly Outline[];
  /** From the center of one cell to the center of another. */
  readonly arrow?: readonly [Cell, Cell];
  /** An arrow through many cells, from a dot in the first. */
  readonly route?: readonly Cell[];
  /** A line through the cells that the player has linked so far. */
  readonly link?: readonly Cell[];
  /** The cells of a loop in order, and those that it has closed around. */
  readonly loop?: readonly Cell[];
  readonly enclosed?: readonly Cell[];
  readonly cursor?: { readonly at: Cell; readonly span: number };
  /** Where the tiles of a falling piece will land. */
  readonly ghosts?: readonly Landing[];
  /** The cell that ends the game once it is filled. */
  readonly fatal?: Cell;
  /** The sweep line, in cells from the left edge. */
  readonly line?: number;
  /** Ids of the tiles that wait for the line, and of those that it has picked up. */
  readonly formed?: ReadonlySet<number>;
  readonly collected?: ReadonlySet<number>;
  /** Lit from behind until they are gone. */
  readonly clearing?: readonly Sprite[];
  readonly stack?: Stack;
  /** With a hand: the slot that is chosen, where its tiles would land and by what way, and what would clear. */
  readonly slot?: number | null;
  readonly landing?: readonly Sprite[];
  readonly guide?: readonly Point[];
  readonly glowing?: readonly Cell[];
  /** The cells under a piece that the keys carry. */
  readonly carried?: readonly Cell[];
  readonly hintedSlot?: number;
  readonly hintedGuide?: readonly Point[];
}

/** What the player has picked, and where the cursor is. */
export function selectionMarks({ selected, cursor, preview }: ControllerFrame): Marks {
  // The keyboard's cursor comes first, since it may leave a picked tile to pick another.
  const at = cursor[0] ?? selected.at(-1);
  return { lit: selected, preview, cursor: at && { at, span: Math.sqrt(cursor.length) || 1 } };
}

function drawSweepTrail(pen: Pen, x: number, { height, entryRows }: Field): void {
  const start = Math.max(0, x - 2);
  const trail = pen.createLinearGradient(x - 2, 0, x, 0);
  trail.addColorStop(0, "#ffd24d00");
  trail.addColorStop(1, "#ffd24d66");
  fill(pen, box(start, entryRows, x - start, height - entryRows, 0), trail);
}

export function drawMarksBelow(
  pen: Pen,
  { lit = [], preview = [], hinted = [], enclosed = [], ghosts = [], fatal, line }: Marks,
  field: Field,
): void {
  if (line !== undefined) drawSweepTrail(pen, line, field);
  fillCells(pen, field, lit, "#ffffff30", 0, 0.14);
  fillCells(pen, field, preview, "#ffffffe0", 0.02, 0.16);
  fillCells(pen, field, [...hinted, ...enclosed], "#ffd24d66", -0.01, 0.16);
  drawGhosts(pen, ghosts, fatal);
}

function arrowhead(fromX: number, fromY: number, x: number, y: number): string {
  const angle = Math.atan2(y - fromY, x - fromX);
  const [dx, dy] = [0.2 * Math.cos(angle), 0.2 * Math.sin(angle)];
  return `M${x - dx - dy} ${y - dy + dx}L${x} ${y}L${x - dx + dy} ${y - dy - dx}`;
}

function drawArrow(pen: Pen, [from, to]: readonly [Cell, Cell], field: Field): void {
  const [[fromX, fromY], [x, y]] = [centerOf(field, from), centerOf(field, to)];
  const path = `M${fromX} ${fromY}L${x} ${y}${arrowhead(fromX, fromY, x, y)}`;
  stroke(pen, path, INK, 0.18);
  stroke(pen, path, "#fff", 0.09);
}

const lineThrough = (cells: readonly Cell[], field: Field): string =>
  `M${cells.map((cell) => centerOf(field, cell).join(" ")).join("L")}`;

function drawLink(pen: Pen, cells: readonly Cell[], field: Field): void {
  const path = lineThrough(cells, field);
  stroke(pen, path, INK, 0.2);
  stroke(pen, path, "#fff", 0.11);
}

function drawLoop(pen: Pen, cells: readonly Cell[], field: Field): void {
  const path = `${lineThrough(cells, field)}z`;
  fill(pen, path, "#ffd24d55");
  stroke(pen, path, INK, 0.24);
  stroke(pen, path, "#ffd24d", 0.15);
}

/** A route drifts as it goes, so that one that passes a cell twice can still be followed. */
function drawRoute(pen: Pen, cells: readonly Cell[], field: Field): void {
  const spread = new Set(cells.map(({ col, row }) => `${col},${row}`)).size < cells.length ? 0.5 : 0;
  const pointAt = (step: number): [number, number] => {
    const [x, y] = centerOf(field, cells[step] ?? { col: 0, row: 0 });
    const drift = spread * (step / cells.length - 0.5);
    return [x + drift, y + drift];
  };
  const last = cells.length - 1;
  const path = `M${cells.map((_, step) => pointAt(step).join(" ")).join("L")}${arrowhead(...pointAt(last - 1), ...pointAt(last))}`;
  const [x, y] = pointAt(0);
  const dot = box(x - 0.14, y - 0.14, 0.28, 0.28, 0.14);
  stroke(pen, path, INK, 0.11);
  stroke(pen, dot, INK, 0.06);
  stroke(pen, path, "#fff", 0.05);
  fill(pen, dot, "#fff");
}

function drawSweepLine(pen: Pen, x: number, { height, entryRows }: Field): void {
  stroke(pen, `M${x} ${entryRows}V${height}`, "#ffe9a6", 0.08);
  fill(pen, `M${x - 0.2} ${entryRows - 0.3}h.4l-.2 .35z`, "#ffd24d");
}

export function drawMarksAbove(pen: Pen, marks: Marks, sprites: readonly Sprite[], field: Field): void {
  const { hinted = [], flagged = [], route = [], link = [], arrow, cursor, line, formed, collected } = marks;
  for (const { tile, x, y, scale } of sprites) {
    if (scale !== 1 || !(formed?.has(tile.id) || collected?.has(tile.id))) continue;
    const face = box(x + 0.04, y + 0.04, 0.92, 0.92, 0.18);
    fill(pen, face, collected?.has(tile.id) ? "#ffffffa0" : "#ffffff28");
    stroke(pen, face, "#fff", 0.06);
  }
  // A shot is aimed past the other tiles, so they are not dimmed.
  if (hinted.length > 0 && !marks.hintedGuide) {
    const spared = new Set(hinted.map(({ col, row }) => row * field.width + col));
    fillCells(
      pen,
      field,
      field.cells.filter(({ col, row }) => !spared.has(row * field.width + col)),
      "#150d3366",
    );
  }
  for (const cell of hinted) stroke(pen, outlineOf(field, cell, -0.03, 0.16), "#ffd24d", 0.06);
  for (const cell of flagged) stroke(pen, outlineOf(field, cell, -0.03, 0.16), "#ff5470", 0.08);
  if (marks.outlines) drawOutlines(pen, marks.outlines, field);
  if (route.length > 1) drawRoute(pen, route, field);
  if (link.length > 1) drawLink(pen, link, field);
  if (marks.loop) drawLoop(pen, marks.loop, field);
  if (arrow) drawArrow(pen, arrow, field);
  if (line !== undefined) drawSweepLine(pen, line, field);
  if (cursor) {
    const { at, span } = cursor;
    const ring = span === 1 ? outlineOf(field, at, 0, 0.2) : box(at.col, at.row, span, span, 0.2 * span);
    stroke(pen, ring, INK, 0.13);
    stroke(pen, ring, "#fff", 0.07);
  }
}
