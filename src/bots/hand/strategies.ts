// How bots play from a hand: they plan for the pieces that they can see.
import type { Move } from "../../api/moves.js";
import type { Dice } from "../../core/dice.js";
import type { Rng } from "../../core/rng.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import { Live } from "../../kernel/live/live.js";
import { legalMoves } from "../../kernel/moves/legal.js";
import { bestMove } from "../../kernel/moves/probe.js";
import { playBoardMoveAtOnce } from "../../kernel/turn/turn.js";
import { drawFutures, isWonOutright, shortlist } from "../search.js";
import type { Strategy } from "../strategies.js";
import { handJudge } from "./judge.js";
import { HandSearch, type MoveSequence } from "./hand-search.js";

/** How many sequences are followed further at each move. */
const WIDTH = { lookahead: 6, expert: 24 };
/** How many of its best sequences `expert` plays on, in how many futures, and for how many moves past the hand. */
const BEYOND = { sequences: 4, futures: 4, moves: 2 };
/** In a mean over futures, one lucky win must not outweigh all else. A loss counts for more, since it is final. */
const WORTH = { win: 30, loss: -300 };

/** A board with more cells has more moves and each takes longer, so fewer sequences are followed there. */
const USUAL_CELLS = 150;
const scaledToBoard = ({ cells }: Rules, sequences: number): number =>
  Math.ceil(sequences * Math.min(USUAL_CELLS / cells.length, 1));

const piecesHeld = ({ saved }: Live): number => saved.hand!.filter((piece) => piece !== null).length;

/** The best single move that does not lose at once. */
export function greedyWithHand(rules: Rules): Strategy {
  const searcher = new HandSearch(rules, handJudge(rules, false), 1);
  return (live, dice) => searcher.search(live, dice, legalMoves(live), 1)[0]?.moves[0];
}

export function lookaheadWithHand(rules: Rules, choices: (live: Live, dice: Dice) => Move[]): Strategy {
  const searcher = new HandSearch(rules, handJudge(rules, true), scaledToBoard(rules, WIDTH.lookahead));
  return (live, dice) => searcher.search(live, dice, choices(live, dice), piecesHeld(live))[0]?.moves[0];
}

export function expertWithHand(rules: Rules): Strategy {
  const judge = handJudge(rules, true);
  const searcher = new HandSearch(rules, judge, scaledToBoard(rules, WIDTH.expert));
  const scratch = new Live(rules);

  /** The sum of the ratings after a sequence and after each greedy move that follows it. */
  function playOn(live: Live, sequence: MoveSequence, future: Rng): number {
    const after = searcher.play(live, sequence, future);
    let total = 0;
    for (let made = 0, last = judge(live, live); made <= BEYOND.moves; made++) {
      if (made > 0 && after.saved.status === "playing") {
        playBoardMoveAtOnce(
          after,
          bestMove(scratch, after, (probed) => judge(probed, live))!,
        );
      }
      if (after.saved.status === "playing") total += last = judge(after, live);
      else total += last + (isWonOutright(after) ? WORTH.win : WORTH.loss);
    }
    return total;
  }

  return (live, dice) => {
    const sequences = searcher
      .search(live, dice, legalMoves(live), piecesHeld(live))
      .filter(({ moves }, place, all) => all.findIndex((other) => other.moves[0] === moves[0]) === place)
      .slice(0, scaledToBoard(rules, BEYOND.sequences));
    const futures = drawFutures(dice, BEYOND.futures);
    const rate = (sequence: MoveSequence): number =>
      futures.reduce((total, future) => total + playOn(live, sequence, future), 0);
    return shortlist(sequences, 1, rate)[0]?.moves[0];
  };
}
