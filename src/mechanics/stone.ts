import type { Mechanic } from "../engine/mechanic.js";

/** Stays in place for the whole game. */
export const stone: Mechanic = {
  name: "stone",
  kinds: { stone: { layer: "piece", fixed: true, indestructible: true } },
};
