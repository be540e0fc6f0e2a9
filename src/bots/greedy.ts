import { Live } from "../engine/live.js";
import { bestMove } from "../engine/probe.js";
import type { Rules } from "../engine/rules.js";
import type { Strategy } from "./players.js";
import { raterOf } from "./rating.js";

/** For a move in the bottom row. It is less than a tile, so it decides only between moves that are about equal. */
const DEPTH_WORTH = 0.4;

/** Takes the move whose first clearing leaves the best position. It leans to low moves, which stir the board most. */
export function greedy(rules: Rules): Strategy {
  const scratch = new Live(rules);
  const rate = raterOf(rules);
  const rateDeep = (after: Live): number => rate(after) + (DEPTH_WORTH * after.grid.touched.bottom) / after.grid.height;
  return (live) => bestMove(scratch, live, rules.input.merit ? rate : rateDeep);
}
