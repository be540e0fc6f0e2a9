// All art is drawn in a square of 100 by 100, with outlines written as SVG paths.
import type { Tile } from "tilefall";
import { INK, type Tones } from "./palette.js";

export type Pen = CanvasRenderingContext2D;

/** What the art needs to know of a tile. */
export type Look = Pick<Tile, "kind" | "color" | "hits" | "inert" | "size" | "data"> & {
  /** Letters that tell it from other kinds with the same picture. */
  readonly tag?: string;
};

/**
 * Gems stand apart, which suits games of lines. Blocks fill their cells, so that groups read as one shape. Bricks are
 * for pieces that are placed, and bubbles for those that are shot.
 */
export type Skin = "gem" | "block" | "brick" | "bubble";

export type Painter = (pen: Pen, look: Look, skin: Skin) => void;

export const circle = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

export function box(x: number, y: number, width: number, height: number, r: number): string {
  const corner = (dx: number, dy: number): string => `a${r} ${r} 0 0 1 ${dx} ${dy}`;
  const [across, down] = [width - 2 * r, height - 2 * r];
  return `M${x + r} ${y}h${across}${corner(r, r)}v${down}${corner(-r, r)}h${-across}${corner(-r, -r)}v${-down}${corner(r, -r)}z`;
}

/** The outline of a blocker that fills its cell. */
export const SLAB = box(5, 4, 90, 89, 12);

/** How far to turn a picture that faces right, so that it faces another way. */
export const DEGREES = new Map<unknown, number>(Object.entries({ right: 0, down: 90, left: 180, up: 270 }));

export function penOf(canvas: HTMLCanvasElement): Pen {
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("This browser cannot draw on a canvas.");
  return pen;
}

export function fill(pen: Pen, path: string, style: string | CanvasGradient): void {
  pen.fillStyle = style;
  pen.fill(new Path2D(path));
}

export function stroke(pen: Pen, path: string, style: string, width: number): void {
  Object.assign(pen, { strokeStyle: style, lineWidth: width, lineCap: "round", lineJoin: "round" });
  pen.stroke(new Path2D(path));
}

/** Runs `draw` and then puts the pen back as it was. */
export function isolated(pen: Pen, draw: () => void): void {
  pen.save();
  draw();
  pen.restore();
}

export function within(pen: Pen, path: string, draw: () => void): void {
  isolated(pen, () => {
    pen.clip(new Path2D(path));
    draw();
  });
}

/** Runs `draw` scaled and turned about the center. */
export function posed(pen: Pen, scale: number, degrees: number, draw: () => void): void {
  isolated(pen, () => {
    pen.translate(50, 50);
    pen.scale(scale, scale);
    pen.rotate((degrees * Math.PI) / 180);
    pen.translate(-50, -50);
    draw();
  });
}

/** A solid thing, lit from above: a shadow, a rim, a shaded body and a gloss. */
export function solid(pen: Pen, path: string, { light, base, dark }: Tones, gloss = 0.24): void {
  isolated(pen, () => {
    pen.translate(0, 3.5);
    fill(pen, path, "#0b052a66");
    stroke(pen, path, "#0b052a44", 4);
  });
  stroke(pen, path, dark, 4);
  const shading = pen.createRadialGradient(38, 24, 2, 46, 40, 74);
  [light, base, dark].forEach((tone, index) => shading.addColorStop(index / 2, tone));
  fill(pen, path, shading);
  within(pen, path, () => {
    fill(pen, "M0 0H100V26Q45 28 0 58z", `rgb(255 255 255 / ${gloss})`);
    pen.translate(0, 2);
    stroke(pen, path, "#ffffff40", 3);
  });
}

export const font = (size: number): string => `800 ${size}px ui-rounded, system-ui, sans-serif`;

export function label(pen: Pen, text: string, x: number, y: number, size: number, color = "#fff"): void {
  Object.assign(pen, { font: font(size), textAlign: "center", textBaseline: "middle", lineJoin: "round" });
  Object.assign(pen, { strokeStyle: INK, lineWidth: size / 4.5, fillStyle: color });
  pen.strokeText(text, x, y);
  pen.fillText(text, x, y);
}

export function sparkle(pen: Pen, x: number, y: number, r: number, color = "#fff"): void {
  fill(pen, `M${x} ${y - r}q0 ${r} ${r} ${r}q${-r} 0 ${-r} ${r}q0 ${-r} ${-r} ${-r}q${r} 0 ${r} ${-r}z`, color);
}
