import type { Part } from "../../kernel/contracts/part.js";
import { duePieces } from "../hooks/due.js";
import { fire, ignite } from "./fire.js";
import { firesOnSwap, setOffSwapped, setOffTapped } from "./pairing.js";

/** Sets special pieces off. Every kind that has `fire` needs this part. */
export const firing: Part = {
  name: "firing",
  isPart: true,
  needs: [duePieces],
  order: 98,
  install(rules) {
    rules.firing = { firesOnSwap, afterSwap: setOffSwapped, afterTap: setOffTapped, fire };
    rules.layerHooks.takesHit.push(ignite);
  },
};
