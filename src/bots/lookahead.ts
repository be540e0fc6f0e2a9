import { createRng } from "../core/rng.js";
import { legalMoves } from "../engine/legal.js";
import { Live } from "../engine/live.js";
import type { Move } from "../engine/moves.js";
import type { Rules } from "../engine/rules.js";
import { copyLive } from "../engine/save.js";
import { playBoardMove } from "../engine/turn.js";
import type { Strategy } from "./players.js";
import { raterOf } from "./rating.js";

/** Plays each move out with refills of its own drawing, and takes the one that does best on average. */
export function lookahead(rules: Rules): Strategy {
  const scratch = new Live(rules);
  const rate = raterOf(rules);
  return (live, dice) => {
    const futures = Array.from({ length: 4 }, () => createRng(dice.below(2 ** 30)));
    let best: Move | undefined;
    let bestTotal = -Infinity;
    for (const move of legalMoves(live)) {
      let total = 0;
      for (const rng of futures) {
        copyLive(scratch, live, true);
        scratch.rng = rng;
        scratch.movesLeft = null;
        playBoardMove(scratch, move);
        total += rate(scratch);
      }
      if (total > bestTotal) [best, bestTotal] = [move, total];
    }
    return best;
  };
}
