import type { Part } from "../../kernel/contracts/part.js";

/** Has a color and matches, but stays in place. */
export const virus: Part = {
  name: "virus",
  isPart: true,
  kinds: { virus: { layer: "piece", colored: true, fixed: true } },
};
