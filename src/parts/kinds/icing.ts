import type { Part } from "../../kernel/contracts/part.js";
import { layers } from "../layers/layers.js";

/** Stays in place, and loses a hit to a match beside it or to a blast. */
export const icing: Part = {
  name: "icing",
  isPart: true,
  needs: [layers],
  kinds: { icing: { layer: "piece", fixed: true, brittle: true, maxHits: 5 } },
};
