import { isRecord } from "../core/json.js";
import type { Json } from "../core/types.js";
import type { Mechanic } from "../engine/mechanic.js";

function movesOf(data: Json | undefined): number {
  return isRecord(data) && Number.isSafeInteger(data.moves) ? (data.moves as number) : -1;
}

/** A colored piece that counts the moves down, and loses the game if it reaches 0. */
export const countdown: Mechanic = {
  name: "countdown",
  kinds: {
    countdown: {
      layer: "piece",
      colored: true,
      data: { moves: 10 },
      checkData: (data) => (movesOf(data) < 0 ? 'data must be like { "moves": 10 }, with a whole number' : undefined),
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
