import type { Mechanic } from "../engine/mechanic.js";

/** Stays in place, and loses a hit to a match beside it or to a blast. */
export const icing: Mechanic = {
  name: "icing",
  kinds: { icing: { layer: "piece", fixed: true, brittle: true, maxHits: 5 } },
};
