import type { Mechanic } from "tilefall";

/** In a twist game, four tiles turn only clockwise. A board on which no such turn matches is stuck. */
export const clockwise: Mechanic = {
  name: "clockwise",
  veto: (_, move) => (move.type === "rotate" && move.direction !== "cw" ? "only-clockwise" : undefined),
};
