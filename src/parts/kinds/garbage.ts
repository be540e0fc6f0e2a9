import type { Part } from "../../kernel/contracts/part.js";
import { blockers } from "../layers/blockers.js";

/** Falls, and goes with a match beside it or a blast. It is what a duel sends. */
export const garbage: Part = {
  name: "garbage",
  isPart: true,
  needs: [blockers],
  kinds: { garbage: { layer: "piece", brittle: true, maxHits: 1 } },
};
