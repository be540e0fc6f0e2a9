import { fields, flawOf, whole } from "../../core/schema.js";
import type { Json } from "../../core/types.js";
import type { Part } from "../../kernel/contracts/part.js";
import { kindHooks } from "../hooks/hooks.js";

const movesOf = (data: Json | undefined): number => (data as { moves: number }).moves;

/** A colored piece that counts the moves down, and loses the game if it reaches 0. */
export const countdown: Part = {
  name: "countdown",
  isPart: true,
  needs: [kindHooks],
  kinds: {
    countdown: {
      layer: "piece",
      colored: true,
      data: { moves: 10 },
      checkData: (data) => flawOf(fields({ moves: whole(0, 1e9) }), data, "data"),
      deadline: movesOf,
      afterMove(context, tiles) {
        for (const { tile, at } of tiles) {
          const moves = Math.max(movesOf(tile.data) - 1, 0);
          context.change(at, { data: { moves } });
          if (moves === 0) context.lose("countdown");
        }
      },
    },
  },
};
