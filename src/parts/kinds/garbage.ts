import type { Part } from "../../kernel/contracts/part.js";

/** Falls, and goes with a match beside it or a blast. It is what a duel sends. */
export const garbage: Part = {
  name: "garbage",
  isPart: true,
  kinds: { garbage: { layer: "piece", brittle: true, maxHits: 1 } },
};
