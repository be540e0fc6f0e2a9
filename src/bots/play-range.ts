// Plays some of the games of a run, and counts what happens in them.
import { TilefallError } from "../core/errors.js";
import { standing } from "../engine/endings.js";
import type { Game } from "../engine/game.js";
import type { Live } from "../engine/live.js";
import type { Move } from "../engine/moves.js";
import { seedsOf, type Run } from "./options.js";
import { Table, type Observer } from "./playout.js";
import { addAt, addCount, addExtreme, emptyTally, scoreBucket, type Tally } from "./tally.js";

class Counter implements Observer {
  readonly tally = emptyTally();
  private readonly lastLimit: number;
  private scoreSum = 0n;
  private movesPlayed = 0;
  /** The highest move limit that would have stopped this game by now. Extra moves put that off. */
  private limit = 0;
  /** Whether the game would have been won under that limit. */
  private wonAtLimit = false;

  constructor(lastLimit: number) {
    this.lastLimit = lastLimit;
  }

  dealt(live: Live): void {
    this.movesPlayed = this.limit = 0;
    this.wonAtLimit = false;
    this.judge(0, isWinning(live));
  }

  turned(live: Live): void {
    const { movesPlayed, movesLeft } = live;
    const { moves, target } = live.rules.level;
    if (movesPlayed === this.movesPlayed) return;
    // With a clock it is the line that clears, and never the move.
    addAt(this.tally.cascades, live.clock ? 0 : live.wave, movesPlayed - this.movesPlayed);
    this.movesPlayed = movesPlayed;
    const spent = movesLeft === null ? movesPlayed : moves! - movesLeft;
    if (spent <= this.limit) return;
    this.limit = spent;
    if (target !== null || live.status !== "playing") this.judge(spent, isWinning(live));
  }

  ended(live: Live, index: number, moves: readonly Move[] | undefined): void {
    const { tally } = this;
    const { score, shuffles } = live;
    const won = live.status === "won";
    if (won !== this.wonAtLimit) this.judge(this.limit + 1, won);
    addAt(tally.winSteps, Math.min(this.limit, this.lastLimit), 0);
    tally.games++;
    tally.shuffles += shuffles;
    if (shuffles > 0) tally.shuffledGames++;
    if (won) tally.wins++;
    else {
      live.goals.forEach(({ left }, goal) => {
        addAt(tally.goalsLeft, goal, left);
        addAt(tally.goalsUnmet, goal, Number(left > 0));
      });
    }
    this.scoreSum += BigInt(score);
    tally.lowest = Math.min(tally.lowest, score);
    tally.highest = Math.max(tally.highest, score);
    addCount(tally.scores, scoreBucket(score), 1);
    addCount(tally.endings, live.reason ?? "unfinished", 1);
    addExtreme(tally, { index, won, score, moves });
  }

  close(heat: Float64Array): Tally {
    return { ...this.tally, scoreSum: String(this.scoreSum), heat: Array.from(heat) };
  }

  private judge(limit: number, won: boolean): void {
    if (won !== this.wonAtLimit) addAt(this.tally.winSteps, Math.min(limit, this.lastLimit), won ? 1 : -1);
    this.wonAtLimit = won;
  }
}

const isWinning = (live: Live): boolean => (live.status === "playing" ? standing(live) : live.status) === "won";

/** So many games, of the longest kind, cannot overflow the kernel's 32-bit counts of clears. */
const GAMES_A_HEAT = 256;

/** Plays the games numbered from `from` up to but not including `to`. */
export function playRange(game: Game, run: Run, from: number, to: number): Tally {
  const table = new Table(game, run);
  const { live } = table;
  const counter = new Counter(Math.min(game.level.moves ?? Infinity, run.maxMoves));
  const seedOf = seedsOf(run.seed);
  const recent = (live.heat = new Int32Array(live.grid.keys.length));
  const heat = new Float64Array(recent.length);
  for (let index = from; index < to; index++) {
    const moves = typeof run.bot === "function" ? [] : undefined;
    try {
      table.play(seedOf(index), moves, counter);
    } catch (error) {
      throw withSeed(error, seedOf(index));
    }
    counter.ended(live, index, moves);
    if (index % GAMES_A_HEAT !== 0 && index < to - 1) continue;
    recent.forEach((count, cell) => (heat[cell]! += count));
    recent.fill(0);
  }
  return counter.close(heat);
}

/** Names the game in which a bot or a mechanic failed, so that `playGame` can repeat it. */
function withSeed(error: unknown, seed: string): unknown {
  const { code, message, cause } = error as TilefallError;
  if (!["bad-bot", "illegal-move", "bad-mechanic"].includes(code)) return error;
  return new TilefallError(code, `in the game with seed ${JSON.stringify(seed)}, ${message}`, { cause });
}
