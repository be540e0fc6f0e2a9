// Rates a move by playing it on a copy of the game, in futures that the bot draws itself.
import type { Move } from "../api/moves.js";
import type { Dice } from "../core/dice.js";
import type { Rng } from "../core/rng.js";
import type { Rules } from "../kernel/contracts/rules.js";
import { Live } from "../kernel/live/live.js";
import { probe } from "../kernel/moves/probe.js";
import { playBoardMoveAtOnce } from "../kernel/turn/turn.js";
import { randomMove } from "./random-move.js";
import { raterOf, type Rater } from "./rating.js";
import { isDeadEnd, playInFuture } from "./search.js";

/** The weight of the input's own rating of a board, such as the height of a stack. */
const MERIT = 0.2;
const LONGEST_ROLLOUT = 100;
/** The cost of getting stuck, in a game that could have gone on. */
const DEAD_END = 50;

export class Sampler {
  /** The game as it would be after the move that is being sampled. */
  readonly after: Live;
  /** For probes, which play only a move's first wave. */
  readonly scratch: Live;
  readonly rate: Rater;
  /**
   * Whether futures are played to the end of the game. Where the tiles run out, what a move leaves matters more than
   * what it scores.
   */
  readonly playsToEnd: boolean;

  constructor(rules: Rules) {
    const { input } = rules;
    const rateGoals = raterOf(rules);
    this.after = new Live(rules);
    this.scratch = new Live(rules);
    // `boardMerit` comes first, since `merit` also rewards the latest clearing, which a bot would then put off forever.
    this.rate = (live) => rateGoals(live) + MERIT * (input.boardMerit?.(live) ?? input.merit?.(live) ?? 0);
    this.playsToEnd = !rules.isEndless && rules.level.moves === null;
  }

  rateFirstWave(live: Live, move: Move): number {
    probe(this.scratch, live, move);
    return this.rate(this.scratch);
  }

  /** The rating of `after`, with the cost of a dead end. */
  rateAfter(): number {
    const { after } = this;
    return this.rate(after) - (after.rules.isEndless && isDeadEnd(after) ? DEAD_END : 0);
  }

  /**
   * Plays a move in each future, and returns the mean of what `playOn` then returns. Give every move the same futures,
   * so that luck favors none.
   */
  sample(live: Live, move: Move, futures: readonly Rng[], playOn: () => number): number {
    let total = 0;
    for (const rng of futures) {
      playInFuture(this.after, live, move, rng);
      total += playOn();
    }
    return total / futures.length;
  }

  playOnAtRandom(dice: Dice): number {
    const { after } = this;
    for (let left = LONGEST_ROLLOUT; left > 0 && after.saved.status === "playing"; left--) {
      playBoardMoveAtOnce(after, randomMove(after, dice)!);
    }
    return this.rateAfter();
  }
}
