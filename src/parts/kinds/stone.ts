import type { Part } from "../../kernel/contracts/part.js";
import { blockers } from "../layers/blockers.js";

/** Stays in place for the whole game. */
export const stone: Part = {
  name: "stone",
  isPart: true,
  needs: [blockers],
  kinds: { stone: { layer: "piece", fixed: true, indestructible: true } },
};
