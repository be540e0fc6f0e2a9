// How bots play falling pieces where a move pays only much later: by the shape of the stack that it leaves.
import type { Move } from "../api/moves.js";
import type { Dice } from "../core/dice.js";
import type { Rules } from "../kernel/contracts/rules.js";
import { withoutHeldPiece } from "../kernel/live/masks.js";
import { Live } from "../kernel/live/live.js";
import { legalMoves } from "../kernel/moves/legal.js";
import { chainJudge } from "./chains.js";
import { digJudge } from "./digging.js";
import { drawFuture, playInFuture, shortlist } from "./search.js";
import type { Strategy } from "./strategies.js";

/** Rates the position after some moves. `before` is the position before the first of them. */
export type Judge = (after: Live, before: Live) => number;

const DECIDED = 1e9;
/** The weight of the position after the first drop, which decides between two orders of drops that end alike. */
const HALF_WAY = 0.05;

/** The judge that suits a level, if there is one. */
export const stackJudge = (rules: Rules): Judge | undefined => chainJudge(rules) ?? digJudge(rules);

/** `followed` is how many first drops are followed by every drop of the next piece, which the queue shows. */
export function stacking(
  rules: Rules,
  judge: Judge,
  choices: (live: Live, dice: Dice) => Move[],
  followed: number,
): Strategy {
  const first = new Live(rules);
  const second = new Live(rules);

  return (live, dice) => {
    const future = drawFuture(dice);
    const rateAfter = (after: Live, from: Live, move: Move): number => {
      playInFuture(after, from, move, future);
      const { status } = after.saved;
      if (status === "playing") return withoutHeldPiece(after, () => judge(after, live));
      return status === "won" ? DECIDED : -DECIDED;
    };
    const rateFurther = (move: Move): number => {
      const now = rateAfter(first, live, move);
      if (first.saved.status !== "playing") return 2 * now;
      return HALF_WAY * now + Math.max(...legalMoves(first).map((reply) => rateAfter(second, first, reply)));
    };
    const promising = shortlist(choices(live, dice), followed, (move) => rateAfter(first, live, move));
    return shortlist(promising, 1, rateFurther)[0];
  };
}
