// Where cells lie and what shape they have. The unit here is one cell.
import type { Cell, Scene, Terrain } from "tilefall";
import type { ViewBox } from "tilefall/timeline";
import { box, circle, type Skin } from "../art/pen.js";
import type { Field } from "./field.js";

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** How far apart the columns of `hex` are, and the rows of `hexRows`. */
export const HEX_PITCH = Math.sqrt(3) / 2;

const STEPS = new Map(Object.entries({ "^": [0, -1], "<": [-1, 0], ">": [1, 0] }));
const SIGNS = new Map(Object.entries({ up: "^", left: "<", right: ">" }));

export const isHex = ({ tiling }: Terrain): boolean => tiling === "hex" || tiling === "hexRows";

/** The `x` and `y` of a sprite at rest in a cell. */
export function placeOf({ tiling }: Terrain, { col, row }: Cell): Point {
  if (tiling === "hex") return { x: col * HEX_PITCH, y: row + (col & 1) / 2 };
  return tiling === "hexRows" ? { x: col + (row & 1) / 2, y: row * HEX_PITCH } : { x: col, y: row };
}

export function centerOf(terrain: Terrain, cell: Cell): [x: number, y: number] {
  const { x, y } = placeOf(terrain, cell);
  return [x + 0.5, y + 0.5];
}

/** The box around a rectangle of cells. Of hexes, every other row or column stands out by half a tile. */
export function boundsOf(terrain: Terrain, { at, width, height }: Scene): ViewBox {
  const { x, y } = placeOf(terrain, at);
  if (terrain.tiling === "hexRows") return { x: at.col, y, width: width + 0.5, height: (height - 1) * HEX_PITCH + 1 };
  return terrain.tiling === "hex" && width > 1
    ? { x, y: at.row, width: (width - 1) * HEX_PITCH + 1, height: height + 0.5 }
    : { x, y, width, height };
}

/** The size of the board in tiles. */
export function extentOf(field: Field): { width: number; height: number } {
  const { width, height } = boundsOf(field, { ...field, at: { col: 0, row: 0 } });
  return { width, height };
}

/** How far to turn a picture that points down, so that it points along the flow where a sprite rests. */
export function turnAt(terrain: Terrain, { x, y }: Point): number {
  const [dx, dy] = stepOf(terrain, {
    col: Math.round(terrain.tiling === "hex" ? x / HEX_PITCH : x),
    row: Math.floor(y),
  });
  return Math.atan2(-dx, dy);
}

/** The path around a cell that is grown by `margin`. Only squares have their corners rounded, and a bubble's is a circle. */
export function outlineOf(terrain: Terrain & { readonly skin?: Skin }, cell: Cell, margin = 0, radius = 0): string {
  const [x, y] = centerOf(terrain, cell);
  const half = 0.5 + margin;
  if (terrain.skin === "bubble") return circle(x, y, half);
  if (!isHex(terrain)) return box(x - half, y - half, 2 * half, 2 * half, radius);
  const side = half / HEX_PITCH;
  if (terrain.tiling === "hexRows")
    return `M${x} ${y - side}l${half} ${side / 2}v${side}l${-half} ${side / 2}l${-half} ${-side / 2}v${-side}z`;
  return `M${x - side} ${y}l${side / 2} ${-half}h${side}l${side / 2} ${half}l${-side / 2} ${half}h${-side}z`;
}

/** The way that a piece falls out of a cell. */
export function stepOf({ gravity = "down" }: Terrain, { col, row }: Cell): [dx: number, dy: number] {
  const sign = typeof gravity === "string" ? SIGNS.get(gravity) : gravity[row]?.[col];
  const [dx = 0, dy = 1] = STEPS.get(sign ?? "v") ?? [];
  return [dx, dy];
}

/** Gives the points of a path by how far they are from a cell's center, along the fall and across it. */
export function pointsAround(terrain: Terrain, cell: Cell): (ahead: number, aside: number) => string {
  const [[x, y], [dx, dy]] = [centerOf(terrain, cell), stepOf(terrain, cell)];
  return (ahead, aside) => `${x + ahead * dx + aside * dy} ${y + ahead * dy + aside * dx}`;
}
