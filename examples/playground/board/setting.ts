import type { ViewBox } from "tilefall/timeline";
import { isolated, penOf, type Pen } from "../art/pen.js";
import { drawBackdrop } from "./backdrop.js";
import { drawChamber } from "./chamber.js";
import type { Field } from "./field.js";
import { isHex, outlineOf } from "./geometry.js";
import type { Placement } from "./sprite.js";
import { drawTerrain } from "./terrain.js";
import { fieldIn, outlineOfView, withTray } from "./window.js";

/** A view in the middle of a canvas, with all that stays the same for as long as the view does. */
export interface Setting extends Placement {
  readonly view: ViewBox;
  /** The view and the tray. */
  readonly stage: ViewBox;
  /** Only its cells that are in the view. */
  readonly field: Field;
  readonly backdrop: HTMLCanvasElement;
  readonly terrain: HTMLCanvasElement | undefined;
  /** In pixels. Refills and wrapping tiles slide in from under the frame around it. */
  readonly opening: Path2D;
}

/** Draws with one cell as the pen's unit. */
export function inCells(pen: Pen, { left, top, size }: Placement, draw: () => void): void {
  isolated(pen, () => {
    pen.setTransform(size, 0, 0, size, left, top);
    draw();
  });
}

function openingOf(field: Field, view: ViewBox, { left, top, size }: Placement): Path2D {
  const toPixels = new DOMMatrix([size, 0, 0, size, left, top]);
  const opening = new Path2D();
  const add = (outline: string): void => opening.addPath(new Path2D(outline), toPixels);
  if (field.tray) {
    // Pieces come from the tray, and fly over holes.
    add(outlineOfView(withTray(view, field), 0));
  } else if (isHex(field)) {
    for (const cell of field.cells) add(outlineOf(field, cell, 0.02));
  } else if (field.cells.length === view.width * view.height) {
    add(outlineOfView(view, 0));
  } else {
    // A view that glides cuts through cells.
    for (const { col, row } of field.cells) {
      const [x, y] = [Math.max(col, view.x), Math.max(row, view.y)];
      const [right, bottom] = [Math.min(col + 1, view.x + view.width), Math.min(row + 1, view.y + view.height)];
      opening.rect(left + x * size, top + y * size, (right - x) * size, (bottom - y) * size);
    }
  }
  return opening;
}

export function settingOf({ width, height }: HTMLCanvasElement, whole: Field, view: ViewBox, size: number): Setting {
  const field = fieldIn(view, whole);
  const stage = withTray(view, field);
  const left = Math.round((width - size * view.width) / 2 - size * view.x);
  const top = Math.round((height - size * stage.height) / 2 - size * view.y);
  const placement = { left, top, size };

  function paintOnce(draw: (pen: Pen, field: Field, view: ViewBox) => void): HTMLCanvasElement {
    const sheet = penOf(Object.assign(document.createElement("canvas"), { width, height }));
    inCells(sheet, placement, () => draw(sheet, field, view));
    return sheet.canvas;
  }

  const hasTerrain = Boolean(field.walls?.length) || (field.gravity ?? "down") !== "down";
  return {
    ...placement,
    view,
    stage,
    field,
    backdrop: paintOnce(field.skin === "bubble" ? drawChamber : drawBackdrop),
    terrain: hasTerrain ? paintOnce(drawTerrain) : undefined,
    opening: openingOf(field, view, placement),
  };
}
