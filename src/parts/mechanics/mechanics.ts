import { conflict } from "../../core/problems.js";
import type { Part } from "../../kernel/contracts/part.js";
import { placeSpecials } from "../specials/head-start.js";
import { joinFamilies } from "./families.js";
import { addKindHooks, kindProblems } from "./kind-hooks.js";
import { memoryKeeper, takeFirstStates } from "./memory.js";
import { boosterMove, customMove } from "./moves.js";

/** The moves, the state and the hooks that mechanics have, and what a player may start with. Every game has this part. */
export const mechanicSupport: Part = {
  name: "mechanicSupport",
  isPart: true,
  order: 100,
  adaptKinds: joinFamilies,
  check: kindProblems,
  install(rules, problems) {
    const { sideMoves, keepers, hooks, mechanics, catalog } = rules;
    if (!sideMoves.has("tick") && mechanics.some(({ onTick }) => onTick)) {
      problems.push(conflict(["mechanics"], `mechanics: onTick needs its part${catalog.adviceFor("ticks")}`));
    }
    hooks.afterDeal.push(takeFirstStates, placeSpecials);
    addKindHooks(rules);
    sideMoves.set("booster", boosterMove).set("custom", customMove);
    if (mechanics.length > 0) keepers.push(memoryKeeper(mechanics));
  },
};
