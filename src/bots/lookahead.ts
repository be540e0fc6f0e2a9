// A bot that plays its most promising moves to rest, and looks one move beyond them.
import type { Move } from "../api/moves.js";
import type { Dice } from "../core/dice.js";
import type { Rules } from "../kernel/contracts/rules.js";
import type { Live } from "../kernel/live/live.js";
import { legalMoves } from "../kernel/moves/legal.js";
import { Sampler } from "./sampler.js";
import { drawFutures, shortlist } from "./search.js";
import { hasHand } from "./hand/judge.js";
import { lookaheadWithHand } from "./hand/strategies.js";
import type { Strategy } from "./strategies.js";
import { stacking, stackJudge } from "./stacking.js";

/** How many moves are played to rest, and how many of those are followed a move further. */
const KEEP = { played: 16, followed: 4 };
/** How many futures a move is tried in, at each of those steps and where futures are played to the end. */
const FUTURES = { played: 2, followed: 3, rolledOut: 3 };
/** A gain that is a move away counts for a little less, so that the bot does not put it off forever. */
const NEXT_MOVE = 0.9;

/** `choices` gives the moves to choose among. */
export function lookahead(rules: Rules, choices: (live: Live, dice: Dice) => Move[] = legalMoves): Strategy {
  if (hasHand(rules)) return lookaheadWithHand(rules, choices);
  const judge = stackJudge(rules);
  if (judge) return stacking(rules, judge, choices, KEEP.followed);
  const { refill } = rules.level;
  const sampler = new Sampler(rules);
  const { after } = sampler;

  function withBestReply(): number {
    const now = sampler.rateAfter();
    if (after.saved.status !== "playing") return now;
    const best = legalMoves(after).reduce(
      (most, reply) => Math.max(most, sampler.rateFirstWave(after, reply)),
      -Infinity,
    );
    return now + NEXT_MOVE * (best - now);
  }

  return (live, dice) => {
    const round = (moves: Move[], keep: number, count: number, playOn: () => number): Move[] => {
      const futures = drawFutures(dice, count);
      return shortlist(moves, keep, (move) => sampler.sample(live, move, futures, playOn));
    };
    const promising = shortlist(choices(live, dice), KEEP.played, (move) => sampler.rateFirstWave(live, move));
    if (sampler.playsToEnd) return round(promising, 1, FUTURES.rolledOut, () => sampler.playOnAtRandom(dice))[0];
    const best = round(promising, KEEP.followed, refill ? FUTURES.played : 1, () => sampler.rateAfter());
    return round(best, 1, refill ? FUTURES.followed : 1, withBestReply)[0];
  };
}
