import { areNeighbors } from "../../board/geometry.js";
import type { Part } from "../../kernel/contracts/part.js";
import { defuse } from "../kinds/countdown.js";
import { boosterMoves } from "./booster-move.js";

/** How many moves one `extraMoves` buys. */
export const EXTRA_MOVES = 5;

/** The boosters `hammer`, `freeSwap`, `shuffle`, `extraMoves` and `defuse`. */
export const boosters: Part = {
  name: "booster",
  isPart: true,
  needs: [boosterMoves],
  boosters: {
    hammer: {
      cells: 1,
      check: (context, at) => ((context.tileAt(at) ?? context.tileAt(at, "floor")) ? undefined : "blocked"),
      use: (context, at) => context.hit([at]),
    },
    freeSwap: {
      cells: 2,
      check(context, at, to) {
        if (!areNeighbors(at, to, context.level.tiling)) return "not-adjacent";
        return context.isMovable(at) && context.isMovable(to) && context.canPass(at, to) ? undefined : "blocked";
      },
      use: (context, at, to) => context.swap(at, to),
    },
    shuffle: { cells: 0, rescues: ["stuck"], use: (context) => context.shuffle() },
    extraMoves: { cells: 0, rescues: true, use: (context) => context.addMoves(EXTRA_MOVES) },
    defuse,
  },
};
