import type { Scene } from "tilefall";
import type { Frame, Sprite, ViewBox } from "tilefall/timeline";
import { GOLD, INK } from "../art/palette.js";
import { box, isolated, penOf, stroke, type Pen } from "../art/pen.js";
import { RIM } from "./backdrop.js";
import { aimOf } from "./chamber.js";
import { drawClearing } from "./clearing.js";
import { drawBlast, drawBurst, drawSparks } from "./effects.js";
import type { Field } from "./field.js";
import { extentOf, isHex } from "./geometry.js";
import { drawLanding, drawTray } from "./hand.js";
import { drawHeads } from "./heads.js";
import { drawMarksAbove, drawMarksBelow, type Marks } from "./marks.js";
import { inCells, settingOf, type Setting } from "./setting.js";
import { drawSprite } from "./sprite.js";
import { drawNextRow } from "./stack.js";
import { drawInlets, drawPortals } from "./terrain.js";
import { isInView, outlineOfView, roomFor, withTray } from "./window.js";

/** A frame. With no `view`, it is of the whole board. */
export type Picture = Omit<Frame, "view"> & { readonly view?: ViewBox; readonly hand?: readonly Sprite[] };

/** A field fitted to a canvas. */
export interface Painter {
  /** Of the picture that was drawn last. */
  readonly setting: Setting;
  draw(picture: Picture, marks?: Marks): void;
}

/** A floor of several hits hides what is buried under it, so that gets an outline on top. */
function drawBuriedOutline(pen: Pen, { tile: { size }, x, y, scale }: Sprite, field: Field): void {
  if (scale < 1) return;
  const rim = box(x + 0.02, y + 0.02, (size?.width ?? 1) - 0.04, (size?.height ?? 1) - 0.04, isHex(field) ? 0.48 : 0.2);
  stroke(pen, rim, INK, 0.11);
  stroke(pen, rim, GOLD.base, 0.06);
}

export function createPainter(canvas: HTMLCanvasElement, whole: Field, scenes?: readonly Scene[]): Painter {
  const { width, height } = canvas;
  const room = roomFor(whole, scenes);
  const tallest = withTray(room, whole).height;
  const size = Math.max(1, Math.floor(Math.min(width / (room.width + 2 * RIM), height / (tallest + 2 * RIM))));
  const all: ViewBox = { x: 0, y: 0, ...extentOf(whole) };
  let setting = settingOf(canvas, whole, { x: 0, y: 0, ...room }, size);

  const pen = penOf(canvas);
  // The timeline leaves room between bursts for text of this size.
  const fontSize = Math.min(16, Math.max(room.width, room.height, 8)) / 20;

  // The launcher stays as it is while there is no guide.
  let aim = 0;

  function draw({ view = all, hand = [], blasts, bursts, ...frame }: Picture, marks: Marks = {}): void {
    if (JSON.stringify(view) !== JSON.stringify(setting.view)) setting = settingOf(canvas, whole, view, size);
    const { field, stage, backdrop, terrain, opening } = setting;
    const { stack, clearing } = marks;
    const sprites = frame.sprites.filter((sprite) => isInView(stage, sprite));
    // Sprites, heads and bursts are lifted already. What is drawn at a cell must follow them.
    const onStack = (paint: () => void): void =>
      inCells(pen, setting, () => {
        if (stack) {
          pen.clip(new Path2D(box(-RIM, 0, all.width + 2 * RIM, all.height + RIM, 0)));
          pen.translate(0, -stack.creep);
        }
        paint();
      });
    pen.clearRect(0, 0, width, height);
    pen.drawImage(backdrop, 0, 0);
    if (stack) inCells(pen, setting, () => drawNextRow(pen, stack, field));
    onStack(() => drawMarksBelow(pen, marks, field));
    aim = aimOf(marks.guide ?? []) ?? aim;
    inCells(pen, setting, () => drawTray(pen, marks, field, aim));
    if (clearing) inCells(pen, setting, () => drawClearing(pen, clearing));
    isolated(pen, () => {
      pen.clip(opening);
      for (const sprite of sprites) drawSprite(pen, sprite, field, setting);
    });
    if (terrain) pen.drawImage(terrain, 0, 0);
    inCells(pen, setting, () => {
      pen.clip(new Path2D(outlineOfView(view, RIM)));
      for (const sprite of sprites) if (sprite.layer === "ground") drawBuriedOutline(pen, sprite, field);
      drawPortals(pen, field);
      drawInlets(pen, field);
    });
    onStack(() => {
      drawMarksAbove(pen, marks, sprites, field);
      drawLanding(pen, marks, field);
      for (const blast of blasts) drawBlast(pen, blast, field);
    });
    isolated(pen, () => hand.forEach((sprite) => drawSprite(pen, sprite, field, setting)));
    inCells(pen, setting, () => {
      for (const sprite of sprites) drawSparks(pen, sprite);
      for (const blast of blasts) drawHeads(pen, blast, field, size);
      for (const burst of bursts) drawBurst(pen, burst, fontSize);
    });
  }

  return {
    get setting() {
      return setting;
    },
    draw,
  };
}
