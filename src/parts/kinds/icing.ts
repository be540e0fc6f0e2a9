import type { Part } from "../../kernel/contracts/part.js";
import { blockers } from "../layers/blockers.js";

/** A fixed piece that loses a hit to a match beside it or to a blast. */
export const icing: Part = {
  name: "icing",
  isPart: true,
  needs: [blockers],
  kinds: { icing: { layer: "piece", fixed: true, brittle: true, maxHits: 5 } },
};
