import type { Part } from "../../kernel/contracts/part.js";
import { blockers } from "../layers/blockers.js";

/** A piece that can be swapped and falls, and loses a hit to a match beside it or to a blast. */
export const crate: Part = {
  name: "crate",
  isPart: true,
  needs: [blockers],
  kinds: { crate: { layer: "piece", brittle: true, maxHits: 5 } },
};
