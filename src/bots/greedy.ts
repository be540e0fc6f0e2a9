import { Live } from "../engine/live.js";
import { bestMove } from "../engine/probe.js";
import type { Rules } from "../engine/rules.js";
import type { Strategy } from "./players.js";
import { raterOf } from "./rating.js";

/** Takes the move whose first clearing leaves the best position. */
export function greedy(rules: Rules): Strategy {
  const scratch = new Live(rules);
  const rate = raterOf(rules);
  return (live) => bestMove(scratch, live, rate);
}
