import type { FullLevel } from "tilefall";
import { badge, blockers, numberOn } from "./blockers.js";
import { colorName, tones } from "./palette.js";
import { box, circle, fill, label, solid, stroke, type Look, type Painter, type Pen, type Skin } from "./pen.js";
import { plain } from "./plain.js";
import { specials } from "./specials.js";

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

const painters = new Map(Object.entries({ plain, [DEALT.kind]: dealt, ...specials, ...blockers }));
const cache = new Map<string, HTMLCanvasElement>();

export function skinOf({ input, layers }: Pick<FullLevel, "input" | "layers">): Skin {
  // Blocks would hide the jelly under them.
  const jelly = layers.some(({ legend }) => Object.values(legend).some((spec) => spec?.kind === "jelly"));
  return (input === "tap" || input === "drop") && !jelly ? "block" : "gem";
}

export function penOf(canvas: HTMLCanvasElement): Pen {
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("This browser cannot draw on a canvas.");
  return pen;
}

function paint(look: Look, skin: Skin, pixels: number): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width: pixels, height: pixels });
  canvas.dataset.look = [look.kind, look.color, numberOn(look)].join("/");
  const pen = penOf(canvas);
  pen.scale(pixels / 100, pixels / 100);
  (painters.get(look.kind) ?? unknown)(pen, look, skin);
  return canvas;
}

/** A tile's picture, painted once for each size and then only copied. */
export function spriteOf(look: Look, skin: Skin, pixels: number): HTMLCanvasElement {
  const key = [look.kind, look.color, numberOn(look), look.inert, skin, pixels].join();
  // Resizing a window asks for every size on the way.
  if (cache.size > 1000) cache.clear();
  const sprite = cache.get(key) ?? paint(look, skin, pixels);
  cache.set(key, sprite);
  return sprite;
}

/** A tile's picture as an element, for goals and buttons. */
export function tileIcon(look: Look, skin: Skin = "gem"): HTMLCanvasElement {
  return Object.assign(paint(look, skin, 96), { className: "tile-icon", ariaHidden: "true" });
}

/** Turns a name such as `stripedRow` into words. */
export const words = (name: string): string => name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

/** What a tile is, for people who do not see it. */
export function describe(look: Look): string {
  const color = look.color === null ? "" : colorName(look.color);
  const kind = look.kind === "plain" ? "" : words(look.kind);
  return [color, kind, numberOn(look)].filter(Boolean).join(" ") || "tile";
}
