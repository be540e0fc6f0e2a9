import type { Grid } from "../board/grid.js";
import type { Rules } from "../kernel/contracts/rules.js";
import { Live } from "../kernel/live/live.js";
import { legalMoves } from "../kernel/moves/legal.js";
import { bestMove } from "../kernel/moves/probe.js";
import { digJudge } from "./digging.js";
import { hasHand } from "./hand/judge.js";
import { greedyWithHand } from "./hand/strategies.js";
import type { Strategy } from "./strategies.js";
import { raterOf, withRefills } from "./rating.js";
import { stacking } from "./stacking.js";
import { greedyWithoutRefills } from "./greedy-without-refills.js";

/**
 * The worth of a move in the bottom row. It is less than a tile, so it decides only between moves that are about equal.
 */
const DEPTH_WORTH = 0.4;

/** How near the floor a move reached, from 0 to 1. It is 0 where gravity differs from cell to cell. */
function depthOf({ touched, width, height, geometry }: Grid): number {
  switch (geometry.terrain?.gravity ?? "down") {
    case "down":
      return touched.bottom / height;
    case "up":
      return (height - 1 - touched.top) / height;
    case "right":
      return touched.right / width;
    case "left":
      return (width - 1 - touched.left) / width;
    default:
      return 0;
  }
}

/**
 * Looks one move ahead. In most games it takes the move whose first wave leaves the best position, and prefers low
 * moves, after which more pieces fall. Games in which the first wave tells too little have strategies of their own.
 */
export function greedy(rules: Rules): Strategy {
  if (hasHand(rules)) return greedyWithHand(rules);
  if (!rules.isEndless) return greedyWithoutRefills(rules);
  const digging = digJudge(rules);
  if (digging) return stacking(rules, digging, legalMoves, 1);
  const scratch = new Live(rules);
  const rate = withRefills(rules, raterOf(rules));
  const rateDeep = (after: Live): number => rate(after) + DEPTH_WORTH * depthOf(after.grid);
  return (live) => bestMove(scratch, live, rules.input.merit ? rate : rateDeep);
}
