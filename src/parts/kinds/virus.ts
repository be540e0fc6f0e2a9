import type { Part } from "../../kernel/contracts/part.js";
import { layers } from "../layers/layers.js";

/** A fixed piece that has a color, and matches. */
export const virus: Part = {
  name: "virus",
  isPart: true,
  needs: [layers],
  kinds: { virus: { layer: "piece", colored: true, fixed: true } },
};
