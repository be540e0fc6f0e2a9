import type { Part } from "../../kernel/contracts/part.js";
import { firing } from "../specials/firing.js";
import { swim } from "./fish.js";

/** A `fish` with no color. */
export const propeller: Part = {
  name: "propeller",
  isPart: true,
  needs: [firing],
  kinds: { propeller: { layer: "piece", family: "fish", rank: 2, fire: swim } },
};
