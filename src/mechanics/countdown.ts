import type { Mechanic } from "../engine/mechanic.js";
import { fields, problemsOf, whole } from "../engine/schema.js";

/** A colored piece that counts the moves down, and loses the game if it reaches 0. */
export const countdown: Mechanic = {
  name: "countdown",
  kinds: {
    countdown: {
      layer: "piece",
      colored: true,
      data: { moves: 10 },
      checkData: (data) => problemsOf(fields({ moves: whole(0, 1e9) }), data, "", "data")[0],
      afterMove(context, tiles) {
        for (const { tile, at } of tiles) {
          const moves = Math.max((tile.data as { moves: number }).moves - 1, 0);
          context.change(at, { data: { moves } });
          if (moves === 0) context.lose("countdown");
        }
      },
    },
  },
};
