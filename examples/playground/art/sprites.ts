import { badge, numberOn } from "./badge.js";
import { blockers } from "./blockers.js";
import { INK, STEEL, tones } from "./palette.js";
import {
  box,
  circle,
  fill,
  isolated,
  label,
  penOf,
  solid,
  stroke,
  type Look,
  type Painter,
  type Pen,
  type Skin,
} from "./pen.js";
import { plain } from "./plain.js";
import { boxColorOf, props } from "./props.js";
import { specials } from "./specials.js";
import { bondOf, capsuleHalf, wellKinds } from "./wells.js";

/** The editor's picture of a cell that the deal will fill. */
export const DEALT: Look = { kind: "randomTile", color: null };

const dealt: Painter = (pen) => {
  fill(pen, circle(50, 50, 27), "#ffffff14");
  pen.globalAlpha = 0.45;
  label(pen, "?", 50, 52, 32);
};

// A mechanic may bring any kind, so one that has no art gets a token with its initials.
const unknown: Painter = (pen, look, skin) => {
  if (look.color === null) solid(pen, box(20, 20, 60, 60, 18), tones(300, 30, 50));
  else plain(pen, look, skin);
  stroke(pen, box(6, 6, 88, 88, 20), "#ffffffaa", 4);
  label(pen, look.kind.slice(0, 2), 50, 51, 32);
  badge(pen, look);
};

const painters = new Map(
  Object.entries({ plain, [DEALT.kind]: dealt, ...specials, ...blockers, ...wellKinds, ...props }),
);
const cache = new Map<string, HTMLCanvasElement>();

/** Pictures are square, so one for a longer tile is set in the middle of a slab. The pen is left on that square. */
function fitTo(pen: Pen, width: number, height: number): void {
  const side = Math.min(width, height);
  if (width !== height) solid(pen, box(5, 4, 100 * width - 10, 100 * height - 11, 12), STEEL, 0);
  pen.translate(50 * (width - side), 50 * (height - side));
  pen.scale(side, side);
}

/** `pixels` is the side of one cell. */
function paint(look: Look, skin: Skin, pixels: number): HTMLCanvasElement {
  const { width, height } = look.size ?? { width: 1, height: 1 };
  const canvas = Object.assign(document.createElement("canvas"), { width: width * pixels, height: height * pixels });
  canvas.dataset.look = [look.kind, look.color, numberOn(look)].join("/");
  const pen = penOf(canvas);
  pen.scale(pixels / 100, pixels / 100);
  if (look.kind !== "buried") fitTo(pen, width, height);
  isolated(pen, () => (bondOf(look) ? capsuleHalf : (painters.get(look.kind) ?? unknown))(pen, look, skin));
  if (look.tag) {
    fill(pen, box(4, 4, 38, 26, 10), INK);
    label(pen, look.tag, 23, 18, 21);
  }
  return canvas;
}

/** A tile's picture, painted once for each size and then only copied. */
export function spriteOf(look: Look, skin: Skin, pixels: number): HTMLCanvasElement {
  const { size, data, tag } = look;
  const variant = [size?.width, size?.height, typeof data === "string" ? data : boxColorOf(look), tag];
  const key = [look.kind, look.color, numberOn(look), bondOf(look), look.inert, ...variant, skin, pixels].join();
  // Resizing a window asks for every size on the way.
  if (cache.size > 1000) cache.clear();
  const sprite = cache.get(key) ?? paint(look, skin, pixels);
  cache.set(key, sprite);
  return sprite;
}

/** A tile's picture as an element, for goals and buttons. */
export function tileIcon(look: Look, skin: Skin = "gem"): HTMLCanvasElement {
  return Object.assign(paint({ ...look, size: undefined }, skin, 96), { className: "tile-icon", ariaHidden: "true" });
}
