import { isRecord } from "../../core/json.js";
import type { Tile } from "../../core/types.js";
import type { Part } from "../../kernel/contracts/part.js";
import { firing } from "../specials/firing.js";
import { explode, MAX_RADIUS } from "./bomb.js";

/** The radius of the second blast, which a piece has as its data once it has fired. */
function radiusOf({ data, inert }: Tile): number | undefined {
  const radius = isRecord(data) && Number.isInteger(data.radius) ? (data.radius as number) : 0;
  // A level's own data may have a larger one by chance, but only a piece that has fired is inert.
  return radius >= 1 && radius <= (inert ? MAX_RADIUS + 1 : 2) ? radius : undefined;
}

/** A colored piece that explodes, falls, and explodes again in the next wave. */
export const wrapped: Part = {
  name: "wrapped",
  isPart: true,
  needs: [firing],
  kinds: {
    wrapped: {
      layer: "piece",
      colored: true,
      family: "area",
      rank: 1,
      isDue: (_, { tile }) => radiusOf(tile) !== undefined,
      fire(context, shot) {
        const again = radiusOf(shot.tile);
        if (again !== undefined) return { cells: context.area(shot.at, again) };
        const { radius, ...blast } = explode(context, shot);
        // Inert, or the match that set it off could stand and score again.
        return radius === undefined ? blast : { ...blast, stays: { data: { radius }, inert: true } };
      },
    },
  },
};
