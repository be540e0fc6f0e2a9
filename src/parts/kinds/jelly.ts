import type { Part } from "../../kernel/contracts/part.js";
import { layers } from "../layers/layers.js";

/** A floor that loses a hit when the piece on it is cleared, or a blast reaches its cell. */
export const jelly: Part = {
  name: "jelly",
  isPart: true,
  needs: [layers],
  kinds: { jelly: { layer: "floor", maxHits: 9 } },
};
