// The kinds that count toward a goal otherwise than by leaving the board, or that cannot leave it.
import type { Part } from "../../kernel/contracts/part.js";
import { countedFlaw, kindGoalFlaw, renewsCounted } from "./goal-checks.js";
import { countedChange, goalCount } from "./goal-counts.js";
import { layers } from "./layers.js";

/** The goal rules of such kinds. It comes with `blockers`, which they all need, as mechanics do. */
export const counting: Part = {
  name: "counting",
  isPart: true,
  needs: [layers],
  // After `layers`, whose rules for goals this part replaces.
  order: 101,
  install(rules) {
    rules.tiles = {
      ...rules.tiles,
      goalCount,
      goalChange: countedChange,
      goalFlaw: (own, goal, supply) => kindGoalFlaw(own, goal) ?? countedFlaw(own, goal, supply),
      renews: renewsCounted,
    };
  },
};
