// The kinds that count toward a goal otherwise than by leaving the board, or that cannot leave it.
import type { Part } from "../../kernel/contracts/part.js";
import { countedFlaw, kindGoalFlaw, renewsCounted } from "./goal-checks.js";
import { countedChange, goalCount } from "./goal-counts.js";
import { layers } from "./layers.js";

/** It comes with `blockers`, which all such kinds need, and mechanics too. */
export const counting: Part = {
  name: "counting",
  isPart: true,
  needs: [layers],
  // After `layers`, whose rules for goals it goes beyond.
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
