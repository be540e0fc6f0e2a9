import type { Part } from "../../kernel/contracts/part.js";
import { blockers } from "../layers/blockers.js";

/** A fixed piece that never breaks. */
export const stone: Part = {
  name: "stone",
  isPart: true,
  needs: [blockers],
  kinds: { stone: { layer: "piece", fixed: true, indestructible: true } },
};
