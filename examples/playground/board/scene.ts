import type { Frame } from "tilefall/timeline";
import { isolated, type Pen } from "../art/pen.js";
import { penOf, spriteOf } from "../art/sprites.js";
import { drawBackdrop, drawPortals, RIM } from "./backdrop.js";
import { drawBlast, drawBurst, drawSparks } from "./effects.js";
import type { Field } from "./field.js";
import { drawMarksAbove, drawMarksBelow, type Marks } from "./marks.js";

/** A field fitted to a canvas. Lengths are in the canvas's pixels. */
export interface Scene {
  readonly left: number;
  readonly top: number;
  /** Of one cell: a whole number, so that resting tiles are sharp. */
  readonly size: number;
  draw(frame: Frame, marks?: Marks): void;
}

export function createScene(canvas: HTMLCanvasElement, field: Field): Scene {
  const { width, height } = canvas;
  const size = Math.max(1, Math.floor(Math.min(width / (field.width + 2 * RIM), height / (field.height + 2 * RIM))));
  const left = Math.round((width - size * field.width) / 2);
  const top = Math.round((height - size * field.height) / 2);
  const inCells = (pen: Pen, draw: () => void): void =>
    isolated(pen, () => {
      pen.setTransform(size, 0, 0, size, left, top);
      draw();
    });

  const backdrop = penOf(Object.assign(document.createElement("canvas"), { width, height }));
  inCells(backdrop, () => drawBackdrop(backdrop, field));

  // Refills and wrapping tiles slide in from under the frame.
  const opening = new Path2D();
  if (field.cells.length === field.width * field.height) {
    opening.rect(left, top, field.width * size, field.height * size);
  } else {
    for (const { col, row } of field.cells) opening.rect(left + col * size, top + row * size, size, size);
  }

  const pen = penOf(canvas);

  function drawTiles({ sprites }: Frame): void {
    pen.clip(opening);
    for (const { tile, x, y, scale, alpha } of sprites) {
      const inset = (1 - scale) / 2;
      const sprite = spriteOf(tile, field.skin, size);
      pen.globalAlpha = alpha;
      pen.drawImage(sprite, left + (x + inset) * size, top + (y + inset) * size, size * scale, size * scale);
    }
  }

  function draw(frame: Frame, marks: Marks = {}): void {
    pen.clearRect(0, 0, width, height);
    pen.drawImage(backdrop.canvas, 0, 0);
    inCells(pen, () => drawMarksBelow(pen, marks, field));
    isolated(pen, () => drawTiles(frame));
    inCells(pen, () => {
      drawPortals(pen, field);
      drawMarksAbove(pen, marks, frame.sprites, field);
      for (const sprite of frame.sprites) drawSparks(pen, sprite);
      for (const blast of frame.blasts) drawBlast(pen, blast);
      for (const burst of frame.bursts) drawBurst(pen, burst, Math.max(field.width, field.height, 8) / 21);
    });
  }

  return { left, top, size, draw };
}
