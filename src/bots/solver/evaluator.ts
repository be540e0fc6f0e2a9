// How the solver judges a position.
import type { Move } from "../../api/moves.js";
import type { Live } from "../../kernel/live/live.js";
import { hashOfBoard } from "../search.js";
import { handJudge, hasHand } from "../hand/judge.js";
import { raterOf, type Rater } from "../rating.js";

export interface Evaluator {
  /** How far a game is likely to go, in the unit of `progress`. */
  readonly horizon: number;
  /** How many children of one position are expanded before the worse children of other positions get their turn. */
  readonly childLimit: number;
  /** Whether a pass ends with its first win, since a longer game could always score more. */
  readonly endsAtWin?: boolean;
  /** Rates a position, and sets `progress` and `hash` for it. */
  rate(live: Live): number;
  /** How far the game has come. Only positions of equal progress are compared. */
  progress: number;
  hash: number;
  /**
   * A key for each move of the position that was rated last. Moves with equal keys change the rating, `progress` and
   * `hash` by the same amounts, so only one of them is tried.
   */
  effectKeysOf?(live: Live, moves: readonly Move[]): number[];
  /** How good a start for repairs a finished game is. Without this function, the score decides. */
  potentialOf?(live: Live): number;
}

function raterFrom(root: Live): Rater {
  const { rules } = root;
  if (hasHand(rules)) {
    const judge = handJudge(rules, false);
    return (live) => judge(live, root);
  }
  const rater = raterOf(rules);
  return (live) => rater(live) + (rules.input.merit?.(live) ?? 0) / 10;
}

/** For any game: progress is moves, and a position is worth what it is to the bots. */
export function generalEvaluator(root: Live, maxMoves: number): Evaluator {
  const { rules } = root;
  const { movesLeft, movesPlayed } = root.saved;
  const rate = raterFrom(root);
  return {
    horizon: Math.min(movesLeft ?? maxMoves, maxMoves),
    childLimit: 4,
    endsAtWin: hasHand(rules) && movesLeft === null,
    progress: 0,
    hash: 0,
    rate(live) {
      this.progress = live.saved.movesPlayed - movesPlayed;
      this.hash = hashOfBoard(live);
      return rate(live);
    },
  };
}
