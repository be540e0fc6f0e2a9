// Where cells lie and what shape they have. The unit here is one cell.
import type { Cell, Terrain } from "tilefall";
import { box } from "../art/pen.js";
import type { Field } from "./field.js";

/** How far apart the columns of hexes are. */
export const HEX_COLUMN = Math.sqrt(3) / 2;

const STEPS = new Map(Object.entries({ "^": [0, -1], "<": [-1, 0], ">": [1, 0] }));
const SIGNS = new Map(Object.entries({ up: "^", left: "<", right: ">" }));

export const isHex = ({ tiling }: Terrain): boolean => tiling === "hex";

/** The `x` and `y` of a sprite at rest in a cell. */
export function placeOf(terrain: Terrain, { col, row }: Cell): { x: number; y: number } {
  return isHex(terrain) ? { x: col * HEX_COLUMN, y: row + (col & 1) / 2 } : { x: col, y: row };
}

export function centerOf(terrain: Terrain, cell: Cell): [x: number, y: number] {
  const { x, y } = placeOf(terrain, cell);
  return [x + 0.5, y + 0.5];
}

/** The size of the board in tiles. */
export function extentOf(field: Field): { width: number; height: number } {
  const { width, height } = field;
  return isHex(field) && width > 1 ? { width: (width - 1) * HEX_COLUMN + 1, height: height + 0.5 } : { width, height };
}

/** How far to turn a picture that points down, so that it points along the flow where a sprite rests. */
export function turnAt(terrain: Terrain, { x, y }: { x: number; y: number }): number {
  const [dx, dy] = stepOf(terrain, { col: Math.round(isHex(terrain) ? x / HEX_COLUMN : x), row: Math.floor(y) });
  return Math.atan2(-dx, dy);
}

/** The path around a cell that is grown by `margin`. Only squares have their corners rounded. */
export function outlineOf(terrain: Terrain, cell: Cell, margin = 0, radius = 0): string {
  const [x, y] = centerOf(terrain, cell);
  const half = 0.5 + margin;
  if (!isHex(terrain)) return box(x - half, y - half, 2 * half, 2 * half, radius);
  const side = half / HEX_COLUMN;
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
