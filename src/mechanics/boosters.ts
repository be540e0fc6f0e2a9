import { areNeighbors } from "../engine/inputs/swap.js";
import type { Mechanic } from "../engine/mechanic.js";

/** The four boosters. The name is the cause of their events. */
export const boosters: Mechanic = {
  name: "booster",
  boosters: {
    hammer: {
      cells: 1,
      check: (context, at) => ((context.tileAt(at) ?? context.tileAt(at, "floor")) ? undefined : "blocked"),
      use: (context, at) => context.hit([at]),
    },
    freeSwap: {
      cells: 2,
      check(context, at, to) {
        if (!areNeighbors(at, to)) return "not-adjacent";
        return context.isMovable(at) && context.isMovable(to) ? undefined : "blocked";
      },
      use: (context, at, to) => context.swap(at, to),
    },
    shuffle: { cells: 0, use: (context) => context.shuffle() },
    extraMoves: { cells: 0, rescues: true, use: (context) => context.addMoves(5) },
  },
};
