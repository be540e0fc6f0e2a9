import type { Part } from "../../kernel/contracts/part.js";
import { blockers } from "../layers/blockers.js";

/** The piece that a duel sends. It falls, and breaks at a match beside it or at a blast. */
export const garbage: Part = {
  name: "garbage",
  isPart: true,
  needs: [blockers],
  kinds: { garbage: { layer: "piece", brittle: true, maxHits: 1 } },
};
