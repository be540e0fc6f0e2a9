// Rates a move by playing it on a copy of the game, in futures that the bot draws itself.
import type { Move } from "../api/moves.js";
import type { Dice } from "../core/dice.js";
import type { Rng } from "../core/rng.js";
import type { Rules } from "../kernel/contracts/rules.js";
import { Live } from "../kernel/live/live.js";
import { probe } from "../kernel/moves/probe.js";
import { foreseeBoardMove } from "../kernel/turn/turn.js";
import { randomMove } from "./random-move.js";
import { raterOf, type Rater } from "./rating.js";
import { isDeadEnd, playInFuture } from "./search.js";

/** What the input's own view of a board, such as the height of a stack, adds to a rating. */
const MERIT = 0.2;
const LONGEST_ROLLOUT = 100;
/** The cost of getting stuck, in a game that could have gone on. */
const DEAD_END = 50;

export class Sampler {
  /** The game as it would be after the move that is being sampled. */
  readonly after: Live;
  /** For looks at one clearing. */
  readonly scratch: Live;
  readonly rate: Rater;
  /** Where the tiles run out, what a move leaves for the end matters more than what it scores. */
  readonly playsToEnd: boolean;

  constructor(rules: Rules) {
    const { input } = rules;
    const rateGoals = raterOf(rules);
    this.after = new Live(rules);
    this.scratch = new Live(rules);
    // Were a plan's last clearing to count for more than its first, a bot would put it off for ever.
    this.rate = (live) => rateGoals(live) + MERIT * (input.boardMerit?.(live) ?? input.merit?.(live) ?? 0);
    this.playsToEnd = !rules.isEndless && rules.level.moves === null;
  }

  /** The rating after a move's first clearing. */
  rateFirstWave(live: Live, move: Move): number {
    probe(this.scratch, live, move);
    return this.rate(this.scratch);
  }

  /** The rating of `after` as it stands. */
  rateAfter(): number {
    const { after } = this;
    return this.rate(after) - (after.rules.isEndless && isDeadEnd(after) ? DEAD_END : 0);
  }

  /** The mean of what `playOn` makes of a move, over some futures. Give every move the same ones, so luck favors none. */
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
      foreseeBoardMove(after, randomMove(after, dice)!);
    }
    return this.rateAfter();
  }
}
