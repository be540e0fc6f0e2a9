import type { PlacedTile } from "../../core/types.js";
import type { Part } from "../../kernel/contracts/part.js";
import type { BasicContext } from "../context/basic.js";
import { kindHooks } from "../hooks/kind-hooks.js";
import { blockers } from "../layers/blockers.js";

const isOnExit = (context: BasicContext, { at }: PlacedTile): boolean =>
  context.isLike(context.tileAt(at, "fixture"), "exit");

/** A fixture at which ingredients leave the board. It comes with `ingredient`. */
export const exit: Part = { name: "exit", isPart: true, needs: [blockers], kinds: { exit: { layer: "fixture" } } };

/** A piece that no hit destroys. It leaves the board once it rests on an exit. */
export const ingredient: Part = {
  name: "ingredient",
  isPart: true,
  needs: [exit, kindHooks],
  kinds: {
    ingredient: {
      layer: "piece",
      needs: "exit",
      isDue: isOnExit,
      onHit(context, placed) {
        if (isOnExit(context, placed)) context.remove(placed.at);
      },
    },
  },
};
