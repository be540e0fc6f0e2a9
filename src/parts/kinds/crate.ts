import type { Part } from "../../kernel/contracts/part.js";
import { layers } from "../layers/layers.js";

/** Swaps and falls, and loses a hit to a match beside it or to a blast. */
export const crate: Part = {
  name: "crate",
  isPart: true,
  needs: [layers],
  kinds: { crate: { layer: "piece", brittle: true, maxHits: 5 } },
};
