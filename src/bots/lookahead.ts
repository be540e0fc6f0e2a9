// The strongest bot. It plays its most promising moves to rest, with refills of its own drawing, and looks beyond them.
import type { Dice } from "../core/dice.js";
import { createRng, type Rng } from "../core/rng.js";
import { legalMoves, randomMove } from "../engine/legal.js";
import { Live } from "../engine/live.js";
import type { Move } from "../engine/moves.js";
import { probe } from "../engine/probe.js";
import type { Rules } from "../engine/rules.js";
import { copyLive } from "../engine/save.js";
import { playBoardMove } from "../engine/turn.js";
import type { Strategy } from "./players.js";
import { raterOf } from "./rating.js";

/** How many moves are played to rest, and how many of those are followed a move further. */
const KEEP = { played: 16, followed: 4 };
/** How many futures each of them is tried in. */
const FUTURES = { played: 2, followed: 3, rolledOut: 3 };
/** A gain that is a move away counts for a little less, so that it is not put off for ever. */
const NEXT_MOVE = 0.9;
/** What the input's own view of a board, such as the height of a stack, adds to a rating. */
const MERIT = 0.2;
const LONGEST_ROLLOUT = 100;
/** The cost of getting stuck, in a game that could have gone on. */
const DEAD_END = 50;

/** The `count` moves that rate highest. */
function shortlist(moves: Move[], count: number, rate: (move: Move) => number): Move[] {
  if (moves.length <= count) return moves;
  const rated = moves.map((move) => ({ move, rating: rate(move) }));
  return rated
    .sort((a, b) => b.rating - a.rating)
    .slice(0, count)
    .map(({ move }) => move);
}

export function lookahead(rules: Rules): Strategy {
  const { level, input } = rules;
  const after = new Live(rules);
  const scratch = new Live(rules);
  const rateGoals = raterOf(rules);
  const rate = (live: Live): number => rateGoals(live) + MERIT * (input.merit?.(live) ?? 0);
  const runsOut = !level.refill && !input.enterPiece;

  function glance(live: Live, move: Move): number {
    probe(scratch, live, move);
    return rate(scratch);
  }

  /** The mean rating of a move over some futures. Every move meets the same ones, so luck favors none. */
  function sample(live: Live, move: Move, futures: readonly Rng[], judge: () => number): number {
    let total = 0;
    for (const rng of futures) {
      copyLive(after, live, true);
      after.rng = rng;
      // As the rating does, it plays alike under every move limit.
      after.movesLeft = null;
      playBoardMove(after, move);
      total += after.reason === "stuck" && !runsOut ? rate(after) - DEAD_END : judge();
    }
    return total / futures.length;
  }

  function withBestReply(): number {
    const now = rate(after);
    if (after.status !== "playing") return now;
    const best = legalMoves(after).reduce((most, reply) => Math.max(most, glance(after, reply)), -Infinity);
    return now + NEXT_MOVE * (best - now);
  }

  function withRandomEnd(dice: Dice): number {
    for (let left = LONGEST_ROLLOUT; left > 0 && after.status === "playing"; left--) {
      playBoardMove(after, randomMove(after, dice)!);
    }
    return rate(after);
  }

  return (live, dice) => {
    const draw = (count: number): Rng[] => Array.from({ length: count }, () => createRng(dice.below(2 ** 30)));
    const round = (moves: Move[], keep: number, futures: Rng[], judge: () => number): Move[] =>
      shortlist(moves, keep, (move) => sample(live, move, futures, judge));
    const promising = shortlist(legalMoves(live), KEEP.played, (move) => glance(live, move));
    // Where the tiles run out, what a move leaves for the end matters more than what it scores.
    if (runsOut && level.moves === null)
      return round(promising, 1, draw(FUTURES.rolledOut), () => withRandomEnd(dice))[0];
    const best = round(promising, KEEP.followed, draw(level.refill ? FUTURES.played : 1), () => rate(after));
    return round(best, 1, draw(level.refill ? FUTURES.followed : 1), withBestReply)[0];
  };
}
