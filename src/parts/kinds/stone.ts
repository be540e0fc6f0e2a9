import type { Part } from "../../kernel/contracts/part.js";

/** Stays in place for the whole game. */
export const stone: Part = {
  name: "stone",
  isPart: true,
  kinds: { stone: { layer: "piece", fixed: true, indestructible: true } },
};
