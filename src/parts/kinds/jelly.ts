import type { Part } from "../../kernel/contracts/part.js";
import { layers } from "../layers/layers.js";

/** Lies under a piece, and loses a hit when that piece is cleared or a blast reaches the cell. */
export const jelly: Part = {
  name: "jelly",
  isPart: true,
  needs: [layers],
  kinds: { jelly: { layer: "floor", maxHits: 9 } },
};
