import type { Mechanic } from "../engine/mechanic.js";

/** Swaps and falls, and loses a hit to a match beside it or to a blast. */
export const crate: Mechanic = {
  name: "crate",
  kinds: { crate: { layer: "piece", brittle: true, maxHits: 5 } },
};
