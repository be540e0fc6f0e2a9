import type { Part } from "../../kernel/contracts/part.js";
import { firing } from "../specials/firing.js";
import { clearColor } from "./color-bomb.js";

/** A piece that keeps the color of the group that made it, joins no match, and clears that color. */
export const disco: Part = {
  name: "disco",
  isPart: true,
  needs: [firing],
  kinds: { disco: { layer: "piece", colored: true, inert: true, family: "color", rank: 3, fire: clearColor } },
};
