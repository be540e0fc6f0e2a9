// Watches games, and adds what happens in them to a tally.
import type { Move } from "../api/moves.js";
import type { Live } from "../kernel/live/live.js";
import { starsReached } from "../parts/level/stars.js";
import type { Observer } from "./bot-runner.js";
import { isWinning } from "./rating.js";
import { addAt, addCount, addExtreme, emptyTally, scoreBucket, type Tally } from "./tally.js";

export class TallyKeeper implements Observer {
  readonly tally = emptyTally();
  private readonly lastLimit: number;
  private scoreSum = 0n;
  private movesPlayed = 0;
  /**
   * The highest move limit that this game would have reached by now. Extra moves that it gains hold this number back.
   */
  private limit = 0;
  /** Whether the game would have been won under that limit. */
  private wonAtLimit = false;

  constructor(lastLimit: number) {
    this.lastLimit = lastLimit;
  }

  dealt(live: Live): void {
    this.movesPlayed = this.limit = 0;
    this.wonAtLimit = false;
    this.noteResult(0, isWinning(live));
  }

  turned(live: Live): void {
    const { movesPlayed, movesLeft } = live.saved;
    const { moves, target } = live.rules.level;
    if (movesPlayed === this.movesPlayed) return;
    // With a sweep line it is the line that clears, so the move itself counts as having no waves.
    addAt(this.tally.cascades, live.saved.sweep === undefined ? live.turn.wave : 0, movesPlayed - this.movesPlayed);
    this.movesPlayed = movesPlayed;
    const spent = movesLeft === null ? movesPlayed : moves! - movesLeft;
    if (spent <= this.limit) return;
    this.limit = spent;
    if (target !== null || live.saved.status !== "playing") this.noteResult(spent, isWinning(live));
  }

  ended(live: Live, index: number, moves: readonly Move[] | undefined): void {
    const { tally } = this;
    const { score } = live.saved;
    const { stars } = live.rules.level;
    const { shuffles } = live.driver;
    const won = live.saved.status === "won";
    if (won !== this.wonAtLimit) this.noteResult(this.limit + 1, won);
    addAt(tally.winSteps, Math.min(this.limit, this.lastLimit), 0);
    tally.games++;
    tally.shuffles += shuffles;
    if (shuffles > 0) tally.shuffledGames++;
    if (won) {
      tally.wins++;
      addCount(tally.winScores, scoreBucket(score), 1);
      if (stars) addAt(tally.winsByStars, starsReached(stars, score), 1);
    } else {
      live.saved.goals.forEach(({ left }, goal) => {
        addAt(tally.goalsLeft, goal, left);
        addAt(tally.goalsUnmet, goal, Number(left > 0));
      });
    }
    this.scoreSum += BigInt(score);
    tally.lowest = Math.min(tally.lowest, score);
    tally.highest = Math.max(tally.highest, score);
    addCount(tally.scores, scoreBucket(score), 1);
    addCount(tally.endings, live.saved.reason ?? "unfinished", 1);
    addExtreme(tally, { index, won, score, moves });
  }

  close(heat: Float64Array): Tally {
    return { ...this.tally, scoreSum: String(this.scoreSum), heat: Array.from(heat) };
  }

  /** Notes whether a move limit of `limit` would have given a win. Only a change from the limit before is counted. */
  private noteResult(limit: number, won: boolean): void {
    if (won !== this.wonAtLimit) addAt(this.tally.winSteps, Math.min(limit, this.lastLimit), won ? 1 : -1);
    this.wonAtLimit = won;
  }
}
