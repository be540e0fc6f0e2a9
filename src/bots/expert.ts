// The strongest bot: a Monte Carlo search. It plays each promising move on into many futures that it draws itself, and
// after each round drops the worse half of the moves.
import type { Move } from "../api/moves.js";
import type { Rules } from "../kernel/contracts/rules.js";
import { legalMoves } from "../kernel/moves/legal.js";
import { bestMove } from "../kernel/moves/probe.js";
import { playBoardMoveAtOnce } from "../kernel/turn/turn.js";
import { Sampler } from "./sampler.js";
import { drawFutures, shortlist } from "./search.js";
import { hasHand } from "./hand/judge.js";
import { expertWithHand } from "./hand/strategies.js";
import type { Strategy } from "./strategies.js";
import { ENDING, withRefills } from "./rating.js";
import { stacking, stackJudge } from "./stacking.js";

const CANDIDATES = 16;
/**
 * How many futures one round plays in all. A future that is played at random is cheaper but tells less, so there are
 * more.
 */
const FUTURES = { greedy: 24, random: 96 };
/** How many further moves are played in a future. Each counts `LATER` times as much as the move before it. */
const DEPTH = 2;
const LATER = 0.85;
/** In a mean over futures, one lucky win must not outweigh all else. A loss counts for more, since it is final. */
const WORTH = { win: 100, loss: -300 };

/** What a move gained. The rating of an ended game is on another scale, so an ending has a fixed worth. */
function gainOf(before: number, now: number): number {
  if (Math.abs(now) < ENDING / 2) return now - before;
  return now > 0 ? WORTH.win : WORTH.loss;
}

export function expert(rules: Rules): Strategy {
  if (hasHand(rules)) return expertWithHand(rules);
  const judge = stackJudge(rules);
  if (judge) return stacking(rules, judge, legalMoves, CANDIDATES);
  const sampler = new Sampler(rules);
  const { after, scratch } = sampler;
  const rateProbe = withRefills(rules, sampler.rate);

  function playOnGreedily(start: number): number {
    let last = sampler.rateAfter();
    let total = gainOf(start, last);
    for (let depth = 0, weight = LATER; depth < DEPTH && after.saved.status === "playing"; depth++, weight *= LATER) {
      playBoardMoveAtOnce(after, bestMove(scratch, after, rateProbe)!);
      const now = sampler.rateAfter();
      total += weight * gainOf(last, now);
      last = now;
    }
    return total;
  }

  return (live, dice) => {
    const start = sampler.rate(live);
    const playOn = (): number => (sampler.playsToEnd ? sampler.playOnAtRandom(dice) : playOnGreedily(start));
    const totals = new Map<Move, number>();
    let moves = shortlist(legalMoves(live), CANDIDATES, (move) => sampler.rateFirstWave(live, move));
    while (moves.length > 1) {
      const count = Math.ceil((sampler.playsToEnd ? FUTURES.random : FUTURES.greedy) / moves.length);
      const futures = drawFutures(dice, count);
      for (const move of moves)
        totals.set(move, (totals.get(move) ?? 0) + count * sampler.sample(live, move, futures, playOn));
      moves = shortlist(moves, Math.ceil(moves.length / 2), (move) => totals.get(move)!);
    }
    return moves[0];
  };
}
