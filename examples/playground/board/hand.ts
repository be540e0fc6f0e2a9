// What goes with a piece from the player's hand, on the board and in the tray. The pen's unit here is one cell.
import type { ControllerFrame } from "tilefall/controller";
import type { ViewBox } from "tilefall/timeline";
import { lightOf, tonesOf } from "../art/palette.js";
import { box, circle, fill, isolated, stroke, type Pen } from "../art/pen.js";
import { RIM } from "./backdrop.js";
import { drawGuide, drawLauncher } from "./chamber.js";
import type { Field } from "./field.js";
import { outlineOf } from "./geometry.js";
import type { Marks } from "./marks.js";

const SLOTS = 3;
const HINT = "#ffd24d";

export const middleOfSlot = ({ y, width, height }: ViewBox, slot: number): [x: number, y: number] => [
  ((slot + 0.5) * width) / SLOTS,
  y + height / 2,
];

/** In place of the usual marks, which lie behind tiles. These tiles fill their cells, and would hide them. */
export const handMarks = ({ slot, landing, guide, preview, cursor }: ControllerFrame): Marks => ({
  cursor: undefined,
  lit: [],
  preview: [],
  glowing: preview,
  carried: cursor,
  slot,
  landing,
  guide,
});

const outlineOfSlot = ({ y, width, height }: ViewBox, slot: number): string =>
  box((slot * width) / SLOTS, y + RIM + 0.03, width / SLOTS, height - 2 * RIM, 0.25);

/** What lies under the pieces in the hand. `aim` is the launcher's angle. */
export function drawTray(pen: Pen, { slot = null, hintedSlot }: Marks, field: Field, aim: number): void {
  const { tray, skin } = field;
  if (!tray) return;
  if (skin === "bubble") drawLauncher(pen, field, tray, aim);
  else if (slot !== null) fill(pen, outlineOfSlot(tray, slot), "#ffffff1c");
  if (hintedSlot !== undefined) stroke(pen, outlineOfSlot(tray, hintedSlot), HINT, 0.06);
}

/** Where a piece would land, by what way, and what it would clear. */
export function drawLanding(pen: Pen, marks: Marks, field: Field): void {
  const { landing = [], guide = [], glowing = [], carried = [], hintedGuide = [] } = marks;
  drawGuide(pen, hintedGuide, HINT, 0.11);
  drawGuide(pen, guide, lightOf(landing[0]?.tile.color ?? null), 0.075);
  for (const { tile, x, y } of landing) {
    const face = field.skin === "bubble" ? circle(x + 0.5, y + 0.5, 0.44) : box(x + 0.05, y + 0.05, 0.9, 0.9, 0.08);
    isolated(pen, () => {
      pen.globalAlpha = 0.45;
      fill(pen, face, tonesOf(tile.color ?? 0).base);
    });
    stroke(pen, face, lightOf(tile.color), 0.05);
  }
  // The keys hold a piece right over its cells, where it would look as if it had been placed.
  for (const cell of carried)
    stroke(pen, outlineOf(field, cell, 0, 0.08), landing.length > 0 ? "#fff" : "#ff5470", 0.16);
  for (const cell of glowing) {
    const face = outlineOf(field, cell, -0.02, 0.08);
    fill(pen, face, "#ffffff60");
    stroke(pen, face, "#fff", 0.05);
  }
}
