// The pen's unit here is one cell. The timeline says how far along each effect is.
import type { ActiveBlast, Burst, Sprite } from "tilefall/timeline";
import { GOLD, tonesOf } from "../art/palette.js";
import { circle, isolated, label, sparkle, stroke, type Pen } from "../art/pen.js";
import { fillCells } from "./backdrop.js";
import type { Field } from "./field.js";
import { centerOf } from "./geometry.js";

const lightOf = (color: number | null): string => (color === null ? GOLD : tonesOf(color)).light;

export function drawBlast(pen: Pen, { tile, at, cells, progress }: ActiveBlast, field: Field): void {
  const [x, y] = centerOf(field, at);
  const rays = cells.map((cell) => `M${x} ${y}L${centerOf(field, cell).join(" ")}`).join("");
  isolated(pen, () => {
    pen.globalAlpha = 1 - progress * progress;
    pen.globalCompositeOperation = "lighter";
    fillCells(pen, field, cells, "#ffffff30", -0.03, 0.2);
    stroke(pen, rays, lightOf(tile.color), 0.34 * (1 - progress));
    stroke(pen, rays, "#fff", 0.1);
    stroke(pen, circle(x, y, 1.5 * progress), lightOf(tile.color), 0.12);
  });
}

/** A piece that shrinks and fades throws sparks, which are as far out as it is small. */
export function drawSparks(pen: Pen, { tile, layer, x, y, scale, alpha }: Sprite): void {
  if (layer !== "piece" || scale >= 1 || alpha >= 1) return;
  for (let spark = 0; spark < 5; spark++) {
    const [angle, reach] = [tile.id + spark * 1.26, 0.25 + 0.4 * (1 - scale)];
    sparkle(pen, x + 0.5 + reach * Math.cos(angle), y + 0.5 + reach * Math.sin(angle), 0.16, lightOf(tile.color));
  }
}

/** `size` is the height of the text at scale 1, in cells. */
export function drawBurst(pen: Pen, { text, x, y, scale, alpha }: Burst, size: number): void {
  isolated(pen, () => {
    pen.globalAlpha = Math.min(1, 2 * alpha);
    pen.translate(x + 0.5, y + 0.5);
    // Browsers round small font sizes, so the text is set large and scaled down.
    pen.scale((scale * size) / 40, (scale * size) / 40);
    label(pen, text, 0, 0, 40, "#fff6cf");
  });
}
