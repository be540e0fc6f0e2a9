import type { Part } from "../../kernel/contracts/part.js";
import { withWilds } from "../../reducers/wild.js";
import { layers } from "../layers/layers.js";

/** A piece with no color that joins a match of any color. A mechanic's own wild kinds need this part too. */
export const wild: Part = {
  name: "wild",
  isPart: true,
  needs: [layers],
  // Early, so that the parts which wrap the match rule find the matches with wilds in it.
  order: -1,
  kinds: { wild: { layer: "piece", wild: true } },
  install: (rules) => (rules.shapes = withWilds(rules.shapes)),
};
