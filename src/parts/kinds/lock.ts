import type { Part } from "../../kernel/contracts/part.js";
import { blockers } from "../layers/blockers.js";

/** A cover that keeps a piece in place. The piece still matches, and the lock takes the hit for it. */
export const lock: Part = {
  name: "lock",
  isPart: true,
  needs: [blockers],
  kinds: { lock: { layer: "cover", maxHits: 5 } },
};
