import type { Mechanic } from "../engine/mechanic.js";

/** Lies under a piece, and loses a hit when that piece is cleared or a blast reaches the cell. */
export const jelly: Mechanic = {
  name: "jelly",
  kinds: { jelly: { layer: "floor", maxHits: 9 } },
};
