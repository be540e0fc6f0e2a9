import type { Sprite } from "tilefall/timeline";
import { KIND_NOTES } from "../art/kind-notes.js";
import { lookIn } from "../art/level-looks.js";
import type { Look, Pen } from "../art/pen.js";
import { spriteOf } from "../art/sprites.js";
import type { Field } from "./field.js";
import { isHex, turnAt } from "./geometry.js";
import { HEX_WIDTH, hexFloorOf } from "./hex-floor.js";

/** The art is square, and this much of its size fits into a hex. */
const IN_HEX = 0.84;
/** A brick or a bubble this large leaves its floor in sight. */
const ON_FLOORS = 0.8;

/** Where a board lies on its canvas, in the canvas's pixels. */
export interface Placement {
  readonly left: number;
  readonly top: number;
  /** Of one cell: a whole number, so that resting tiles are sharp. */
  readonly size: number;
}

/** How much of its cell a tile takes that does not lie flat in it. */
function sideOf({ kind }: Look, field: Field): number {
  const fillsCell = kind === "plain" && (field.skin === "brick" || field.skin === "bubble");
  if (fillsCell) return field.hasFloors ? ON_FLOORS : 1;
  return isHex(field) ? IN_HEX : 1;
}

/** Copies a tile's picture to where it is in this frame. */
export function drawSprite(pen: Pen, sprite: Sprite, field: Field, { left, top, size }: Placement): void {
  const { layer, x, y, scale, alpha } = sprite;
  const tile = lookIn(field, sprite.tile);
  const { width: across, height: down } = tile.size ?? { width: 1, height: 1 };
  const square = spriteOf(tile, field.skin, size);
  const fillsHex = isHex(field) && (layer === "floor" || layer === "ground");
  const side = scale * (fillsHex ? HEX_WIDTH : sideOf(tile, field));
  const inset = (1 - side) / 2;
  const turn = KIND_NOTES.get(tile.kind)?.points ? turnAt(field, sprite) : 0;
  if (turn !== 0) {
    const [centerX, centerY] = [left + (x + 0.5) * size, top + (y + 0.5) * size];
    pen.translate(centerX, centerY);
    pen.rotate(turn);
    pen.translate(-centerX, -centerY);
  }
  pen.globalAlpha = alpha;
  pen.drawImage(
    fillsHex ? hexFloorOf(square, field) : square,
    left + (x + inset * across) * size,
    top + (y + inset * down) * size,
    size * side * across,
    size * side * down,
  );
  if (turn !== 0) pen.resetTransform();
}
