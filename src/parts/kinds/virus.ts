import type { Part } from "../../kernel/contracts/part.js";
import { layers } from "../layers/layers.js";

/** Has a color and matches, but stays in place. */
export const virus: Part = {
  name: "virus",
  isPart: true,
  needs: [layers],
  kinds: { virus: { layer: "piece", colored: true, fixed: true } },
};
