import type { Blast, Shot } from "../../api/mechanic.js";
import { isRecord } from "../../core/json.js";
import { flawOf, whole } from "../../core/schema.js";
import type { Json, Tile } from "../../core/types.js";
import type { Part } from "../../kernel/contracts/part.js";
import { anyBombData } from "../../rules-one/bombs.js";
import type { BasicContext } from "../context/basic.js";
import { firing } from "../specials/firing.js";
import { cross } from "./lines.js";

export const MAX_RADIUS = 8;

/** The radius in a bomb's data. Whatever else is there is the level's own. */
export function radiusIn(data: Json | undefined): number {
  return isRecord(data) && data.radius !== undefined ? (data.radius as number) : 1;
}

const radiusOf = (context: BasicContext, tile: Tile): number =>
  context.isLike(tile, "bomb") ? radiusIn(tile.data) : 1;

/**
 * A bomb's blast: its own radius, the sum of both with another of its family, or three rows and columns with a line.
 */
export function explode(context: BasicContext, { tile, at, partner }: Shot): Blast & { radius?: number } {
  const family = partner && context.kindOf(partner).family;
  if (family === "line") return { cells: cross(context, at, 1), absorbs: true };
  const radius = radiusOf(context, tile) + (family === "area" ? radiusOf(context, partner!) : 0);
  return { cells: context.area(at, radius), absorbs: family === "area", radius };
}

/** A piece with no color that clears the cells around it, as far as the `radius` of its data. */
export const bomb: Part = {
  name: "bomb",
  isPart: true,
  needs: [firing, anyBombData],
  kinds: {
    bomb: {
      layer: "piece",
      family: "area",
      rank: 1,
      checkData: (data) => flawOf(whole(1, MAX_RADIUS), radiusIn(data), "radius"),
      fire: explode,
    },
  },
};
