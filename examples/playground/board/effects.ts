// The pen's unit here is one cell. The timeline says how far along each effect is.
import type { ActiveBlast, Burst, Sprite } from "tilefall/timeline";
import { lightOf } from "../art/palette.js";
import { circle, fill, isolated, label, sparkle, stroke, type Pen } from "../art/pen.js";
import type { Field } from "./field.js";
import { centerOf, outlineOf } from "./geometry.js";

/** Each cell flashes as it is hit, and a ring widens as far as its cells would fill. */
export function drawBlast(pen: Pen, { tile, at, cells, progress, reached }: ActiveBlast, field: Field): void {
  const [x, y] = centerOf(field, at);
  isolated(pen, () => {
    pen.globalCompositeOperation = "lighter";
    for (const hit of reached) {
      pen.globalAlpha = 0.6 * (1 - hit.progress);
      if (hit.progress < 1) fill(pen, outlineOf(field, hit.at, -0.03, 0.2), lightOf(tile.color));
    }
    pen.globalAlpha = 1 - progress * progress;
    stroke(pen, circle(x, y, progress * Math.max(1, 0.65 * Math.sqrt(cells.length))), lightOf(tile.color), 0.16);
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
