import { INK } from "./palette.js";
import { circle, fill, label, stroke, type Look, type Pen } from "./pen.js";

/** The number that a tile shows: a countdown's moves, or hits past the first. */
export function numberOn({ data, hits = 1 }: Look): number | undefined {
  const moves = (data as { moves?: unknown } | null | undefined)?.moves;
  if (typeof moves === "number") return moves;
  return hits > 1 ? hits : undefined;
}

export function badge(pen: Pen, look: Look, color?: string): void {
  const number = numberOn(look);
  if (number === undefined) return;
  fill(pen, circle(76, 76, 20), INK);
  stroke(pen, circle(76, 76, 20), color ?? "#fff", 3);
  label(pen, String(number), 76, 78, number > 9 ? 23 : 29, color);
}
