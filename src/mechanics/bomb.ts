import type { Blast, Context, Mechanic, Shot } from "../engine/mechanic.js";
import { around, cross } from "./areas.js";

/** 3×3 alone, 5×5 with another of its family, and three rows and three columns with a line. */
export function explode(context: Context, { at, partner }: Shot): Blast & { radius?: number } {
  const family = partner && context.kindOf(partner).family;
  if (family === "line") return { cells: cross(at, 1), absorbs: true };
  const radius = family === "area" ? 2 : 1;
  return { cells: around(at, radius), absorbs: family === "area", radius };
}

/** A piece with no color that clears the cells around it. */
export const bomb: Mechanic = {
  name: "bomb",
  kinds: { bomb: { layer: "piece", family: "area", rank: 1, fire: explode } },
};
