import type { Part } from "../../kernel/contracts/part.js";
import { withWilds } from "../../reducers/wild.js";
import { layers } from "../layers/layers.js";

/** A piece with no color that joins a match of any. It brings the matching that a mechanic's wild kinds need too. */
export const wild: Part = {
  name: "wild",
  isPart: true,
  needs: [layers],
  // The rules that wrap this one see its matches.
  order: -1,
  kinds: { wild: { layer: "piece", wild: true } },
  install: (rules) => (rules.shapes = withWilds(rules.shapes)),
};
