import type { Context } from "../../api/context.js";
import type { Cell, PlacedTile } from "../../core/types.js";
import type { Part } from "../../kernel/contracts/part.js";
import { kindHooks } from "../hooks/kind-hooks.js";

function spread(context: Context, { tile }: PlacedTile, { cells }: { readonly cells: readonly Cell[] }): void {
  // Other floors, such as jelly, have to be cleared first.
  for (const at of cells) if (!context.tileAt(at, "floor")) context.place(at, { kind: tile.kind });
}

/** A floor that spreads under a match that lies on it, and wherever a special piece that fires from it hits. */
export const jam: Part = {
  name: "jam",
  isPart: true,
  needs: [kindHooks],
  kinds: {
    jam: {
      layer: "floor",
      indestructible: true,
      countsWhenPlaced: true,
      spreads: true,
      supplies: () => [{ kind: "jam" }],
      onMatch: spread,
      onBlast: spread,
    },
  },
};
