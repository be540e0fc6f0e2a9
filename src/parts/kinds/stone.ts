import type { Part } from "../../kernel/contracts/part.js";
import { layers } from "../layers/layers.js";

/** Stays in place for the whole game. */
export const stone: Part = {
  name: "stone",
  isPart: true,
  needs: [layers],
  kinds: { stone: { layer: "piece", fixed: true, indestructible: true } },
};
