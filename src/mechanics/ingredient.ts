import type { PlacedTile } from "../core/types.js";
import type { Context, Mechanic } from "../engine/mechanic.js";

const isOnExit = (context: Context, { at }: PlacedTile): boolean => context.tileAt(at, "fixture")?.kind === "exit";

/** A piece that no hit destroys. It leaves the board once it rests on an exit. */
export const ingredient: Mechanic = {
  name: "ingredient",
  kinds: {
    ingredient: {
      layer: "piece",
      needs: "exit",
      isDue: isOnExit,
      onHit(context, placed) {
        if (isOnExit(context, placed)) context.remove(placed.at);
      },
    },
    exit: { layer: "fixture" },
  },
};
