// The editor's numbered rectangles. The pen's unit here is one cell.
import type { Scene } from "tilefall";
import { INK } from "../art/palette.js";
import { box, fill, isolated, label, stroke, type Pen } from "../art/pen.js";
import type { Field } from "./field.js";
import { boundsOf } from "./geometry.js";

export interface Outline extends Scene {
  readonly isFlagged?: boolean;
}

const COLORS = ["#5ee6ff", "#b6ff6b", "#ffffff", "#ffb95e"];
const FLAGGED = "#ff5470";
const BADGE = 0.62;

/** Each lies a little inside the one before, and has its number beside any other's, so that overlapping ones can be told apart. */
export function drawOutlines(pen: Pen, outlines: readonly Outline[], field: Field): void {
  const colorOf = (index: number): string =>
    outlines[index]?.isFlagged ? FLAGGED : (COLORS[index % COLORS.length] ?? FLAGGED);
  const bounds = outlines.map((outline) => boundsOf(field, outline));
  for (const [index, { x, y, width, height }] of bounds.entries()) {
    const inset = 0.1 * (index % 3) - 0.04;
    const path = box(x + inset, y + inset, width - 2 * inset, height - 2 * inset, 0.16);
    stroke(pen, path, INK, 0.15);
    stroke(pen, path, colorOf(index), 0.08);
  }
  for (const [index, { x, y }] of bounds.entries()) {
    const sharers = bounds.slice(0, index).filter((other) => other.x === x && other.y === y).length;
    const [left, top] = [x - 0.08 + sharers * BADGE, y - 0.08];
    stroke(pen, box(left, top, BADGE, BADGE, 0.16), INK, 0.07);
    fill(pen, box(left, top, BADGE, BADGE, 0.16), colorOf(index));
    isolated(pen, () => {
      pen.translate(left + BADGE / 2, top + BADGE / 2);
      // Browsers round small font sizes, so the text is set large and scaled down.
      pen.scale(0.012, 0.012);
      label(pen, String(index + 1), 0, 2, 40);
    });
  }
}
