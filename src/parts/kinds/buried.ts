import type { Context } from "../../api/context.js";
import type { PlacedTile } from "../../core/types.js";
import type { Part } from "../../kernel/contracts/part.js";
import { kindHooks } from "../hooks/kind-hooks.js";

function isBuried(context: Context, placed: PlacedTile): boolean {
  return context.cellsOf(placed).some((cell) => {
    const floor = context.tileAt(cell, "floor");
    return floor !== undefined && !context.kindOf(floor).indestructible;
  });
}

/** A tile on the ground layer, which leaves in the wave that takes the last destructible floor tile off its cells. */
export const buried: Part = {
  name: "buried",
  isPart: true,
  needs: [kindHooks],
  kinds: {
    buried: {
      layer: "ground",
      checkPlace: (context, placed) =>
        isBuried(context, placed) ? undefined : "lies open. Put a floor such as jelly on it, in a map with no pick",
      afterClearing(context, tiles) {
        for (const placed of tiles) if (!isBuried(context, placed)) context.remove(placed.at, "ground");
      },
    },
  },
};
