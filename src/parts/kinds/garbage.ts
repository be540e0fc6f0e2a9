import type { Part } from "../../kernel/contracts/part.js";
import { layers } from "../layers/layers.js";

/** Falls, and goes with a match beside it or a blast. It is what a duel sends. */
export const garbage: Part = {
  name: "garbage",
  isPart: true,
  needs: [layers],
  kinds: { garbage: { layer: "piece", brittle: true, maxHits: 1 } },
};
