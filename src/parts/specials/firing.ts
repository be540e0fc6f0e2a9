import type { Part } from "../../kernel/contracts/part.js";
import { kindHooks } from "../hooks/hooks.js";
import { fire, ignite } from "./fire.js";
import { firesOnSwap, lightSwapped, lightTapped } from "./pairing.js";

/** Sets special pieces off. A kind that fires needs it. */
export const firing: Part = {
  name: "firing",
  isPart: true,
  needs: [kindHooks],
  order: 102,
  install(rules) {
    rules.firing = { firesOnSwap, afterSwap: lightSwapped, afterTap: lightTapped, fire };
    rules.layerHooks.takesHit.push(ignite);
  },
};
