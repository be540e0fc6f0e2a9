import type { Frame, Sprite } from "tilefall/timeline";
import { GOLD, INK } from "../art/palette.js";
import { box, isolated, penOf, stroke, type Pen } from "../art/pen.js";
import { drawBackdrop, RIM } from "./backdrop.js";
import { drawClearing } from "./clearing.js";
import { drawBlast, drawBurst, drawSparks } from "./effects.js";
import type { Field } from "./field.js";
import { extentOf, isHex, outlineOf } from "./geometry.js";
import { drawHeads } from "./heads.js";
import { drawMarksAbove, drawMarksBelow, type Marks } from "./marks.js";
import { drawSprite, type Placement } from "./sprite.js";
import { drawNextRow } from "./stack.js";
import { drawInlets, drawPortals, drawTerrain } from "./terrain.js";

/** A field fitted to a canvas. */
export interface Scene extends Placement {
  draw(frame: Frame, marks?: Marks): void;
}

/** A floor of several hits hides what is buried under it, so that gets an outline on top. */
function drawBuriedOutline(pen: Pen, { tile: { size }, x, y, scale }: Sprite, field: Field): void {
  if (scale < 1) return;
  const rim = box(x + 0.02, y + 0.02, (size?.width ?? 1) - 0.04, (size?.height ?? 1) - 0.04, isHex(field) ? 0.48 : 0.2);
  stroke(pen, rim, INK, 0.11);
  stroke(pen, rim, GOLD.base, 0.06);
}

export function createScene(canvas: HTMLCanvasElement, field: Field): Scene {
  const { width, height } = canvas;
  const extent = extentOf(field);
  const size = Math.max(1, Math.floor(Math.min(width / (extent.width + 2 * RIM), height / (extent.height + 2 * RIM))));
  const left = Math.round((width - size * extent.width) / 2);
  const top = Math.round((height - size * extent.height) / 2);
  const inCells = (pen: Pen, draw: () => void): void =>
    isolated(pen, () => {
      pen.setTransform(size, 0, 0, size, left, top);
      draw();
    });

  const paintOnce = (draw: (pen: Pen, field: Field) => void): HTMLCanvasElement => {
    const sheet = penOf(Object.assign(document.createElement("canvas"), { width, height }));
    inCells(sheet, () => draw(sheet, field));
    return sheet.canvas;
  };
  const backdrop = paintOnce(drawBackdrop);
  const terrain = field.walls?.length || (field.gravity ?? "down") !== "down" ? paintOnce(drawTerrain) : undefined;

  // Refills and wrapping tiles slide in from under the frame.
  const opening = new Path2D();
  if (isHex(field)) {
    const toPixels = new DOMMatrix([size, 0, 0, size, left, top]);
    for (const cell of field.cells) opening.addPath(new Path2D(outlineOf(field, cell, 0.02)), toPixels);
  } else if (field.cells.length === field.width * field.height) {
    opening.rect(left, top, field.width * size, field.height * size);
  } else {
    for (const { col, row } of field.cells) opening.rect(left + col * size, top + row * size, size, size);
  }

  const pen = penOf(canvas);
  // The timeline leaves room between bursts for text of this size.
  const fontSize = Math.min(16, Math.max(field.width, field.height, 8)) / 20;

  function drawTiles({ sprites }: Frame): void {
    pen.clip(opening);
    for (const sprite of sprites) drawSprite(pen, sprite, field, { left, top, size });
  }

  function draw(frame: Frame, marks: Marks = {}): void {
    const { stack, clearing } = marks;
    // Sprites, heads and bursts are lifted already. What is drawn at a cell must follow them.
    const onStack = (paint: () => void): void =>
      inCells(pen, () => {
        if (stack) {
          pen.clip(new Path2D(box(-RIM, 0, extent.width + 2 * RIM, extent.height + RIM, 0)));
          pen.translate(0, -stack.creep);
        }
        paint();
      });
    pen.clearRect(0, 0, width, height);
    pen.drawImage(backdrop, 0, 0);
    if (stack) inCells(pen, () => drawNextRow(pen, stack, field));
    onStack(() => drawMarksBelow(pen, marks, field));
    if (clearing) inCells(pen, () => drawClearing(pen, clearing));
    isolated(pen, () => drawTiles(frame));
    if (terrain) pen.drawImage(terrain, 0, 0);
    inCells(pen, () => {
      for (const sprite of frame.sprites) if (sprite.layer === "ground") drawBuriedOutline(pen, sprite, field);
      drawPortals(pen, field);
      drawInlets(pen, field);
    });
    onStack(() => {
      drawMarksAbove(pen, marks, frame.sprites, field);
      for (const blast of frame.blasts) drawBlast(pen, blast, field);
    });
    inCells(pen, () => {
      for (const sprite of frame.sprites) drawSparks(pen, sprite);
      for (const blast of frame.blasts) drawHeads(pen, blast, field, size);
      for (const burst of frame.bursts) drawBurst(pen, burst, fontSize);
    });
  }

  return { left, top, size, draw };
}
