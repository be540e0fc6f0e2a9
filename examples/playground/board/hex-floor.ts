import type { Terrain } from "tilefall";
import { penOf } from "../art/pen.js";
import { outlineOf } from "./geometry.js";

/** From corner to corner, in tiles. */
export const HEX_WIDTH = 2 / Math.sqrt(3);

const cuts = {
  hex: new WeakMap<HTMLCanvasElement, HTMLCanvasElement>(),
  hexRows: new WeakMap<HTMLCanvasElement, HTMLCanvasElement>(),
};

/** A hex cut from the middle of a floor tile's square picture, to be drawn `HEX_WIDTH` wide. */
export function hexFloorOf(square: HTMLCanvasElement, { tiling }: Terrain): HTMLCanvasElement {
  const cut = tiling === "hexRows" ? cuts.hexRows : cuts.hex;
  const known = cut.get(square);
  if (known) return known;
  const { width, height } = square;
  const pen = penOf(Object.assign(document.createElement("canvas"), { width, height }));
  const margin = (HEX_WIDTH - 1) / 2;
  pen.scale(width / HEX_WIDTH, height / HEX_WIDTH);
  pen.translate(margin, margin);
  pen.clip(new Path2D(outlineOf({ tiling }, { col: 0, row: 0 }, -0.03)));
  pen.drawImage(square, -0.2, -0.2, 1.4, 1.4);
  cut.set(square, pen.canvas);
  return pen.canvas;
}
