import { isRecord } from "../core/json.js";
import type { Json } from "../core/types.js";
import type { Mechanic } from "../engine/mechanic.js";
import { around } from "./areas.js";
import { explode } from "./bomb.js";

/** The radius of the second blast, which a piece has as its data once it has fired. */
function radiusOf(data: Json | undefined): number | undefined {
  return isRecord(data) && (data.radius === 1 || data.radius === 2) ? data.radius : undefined;
}

/** A colored piece that explodes, falls, and explodes again in the next wave. */
export const wrapped: Mechanic = {
  name: "wrapped",
  kinds: {
    wrapped: {
      layer: "piece",
      colored: true,
      family: "area",
      rank: 1,
      isDue: (_, { tile }) => radiusOf(tile.data) !== undefined,
      fire(context, shot) {
        const again = radiusOf(shot.tile.data);
        if (again !== undefined) return { cells: around(shot.at, again) };
        const { radius, ...blast } = explode(context, shot);
        // Inert, or the match that set it off could stand and score again.
        return radius === undefined ? blast : { ...blast, stays: { data: { radius }, inert: true } };
      },
    },
  },
};
