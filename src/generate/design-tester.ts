// Plays designs for the generator, within a budget of moves. A budget of time would make the level depend on the
// machine.
import type { StartOptions } from "../api/game.js";
import type { Level } from "../api/level.js";
import { simulate } from "../bots/simulate.js";
import type { BotName, Report } from "../bots/types.js";
import { clamp } from "../core/numbers.js";
import type { Rules } from "../kernel/contracts/rules.js";
import { createGame } from "../levels/create-game.js";
import { EXTRA_MOVES } from "../parts/boosters/boosters.js";
import type { Brief } from "./brief.js";

/** A move limit, and how far its win rate is from the wanted one. */
export interface Limit {
  readonly moves: number;
  readonly miss: number;
  /** How much one move more or less changes the rate there. */
  readonly step: number;
}

interface TuningOptions {
  readonly guess: number;
  readonly most: number;
  readonly isPoor: (limit: Limit) => boolean;
}

interface BotOptions extends StartOptions {
  readonly bot: BotName;
  readonly skill?: number;
  readonly seed: string;
}

/** The most games that set a move limit. The slow bots get fewer, and so their rates are less exact. */
const GAMES: Readonly<Record<BotName, number>> = { random: 800, greedy: 800, casual: 240, lookahead: 160, expert: 80 };
/** However costly a move is, at least this share of `GAMES` is played. */
const LEAST_SHARE = 1 / 5;
/** The budget, in moves on a usual board for each of `GAMES`. */
const MOVES_A_GAME = 30;
const USUAL_CELLS = 81;
/** What a bot's move costs, by input, compared with a swap. A move of `path` searches thousands of paths. */
const INPUT_COSTS: Readonly<Record<string, number>> = { path: 20, shift: 1.5, tap: 0.6 };
/** The cost of a swap on hexes, or where special pieces need no match, since there are more moves to weigh. */
const BUSY_COST = 1.5;
/** A tuning is played in so many rounds. Each after the first stops its games a few moves past the likely limit. */
const ROUNDS = 8;
const MARGIN = 3;
/** After so many rounds it is clear whether a design will do. */
const TRIAL = 2;

/** The limit whose win rate is nearest to `winRate`, and of equals the lowest. */
function nearestLimit(rates: readonly number[], winRate: number): Limit {
  const misses = rates.map((rate) => (rate > 0 ? Math.abs(rate - winRate) : Infinity));
  const miss = Math.min(...misses);
  const moves = misses.indexOf(miss);
  const [from, to] = [Math.max(moves - 2, 0), Math.min(moves + 2, rates.length - 1)];
  return { moves, miss, step: (rates[to]! - rates[from]!) / (to - from) };
}

export class DesignTester {
  /** The share of the budget that has been used. */
  spent = 0;
  private readonly botOptions: BotOptions;
  private readonly games: number;
  private readonly budgetShareOfMove: number;

  constructor({ width, height }: Brief, { level }: Rules, botOptions: BotOptions) {
    const most = GAMES[botOptions.bot];
    const kindCost =
      INPUT_COSTS[level.input] ?? ((level.tiling ?? "square") !== "square" || level.tapSpecials ? BUSY_COST : 1);
    const cost = (kindCost * width * height) / USUAL_CELLS;
    const load = clamp(cost, 1, 1 / LEAST_SHARE);
    this.botOptions = botOptions;
    this.games = most / load;
    this.budgetShareOfMove = Math.min(cost, load) / (most * MOVES_A_GAME);
  }

  /** Roughly the moves that a win rate takes, or `undefined` if it takes more than `most`. */
  estimateMoves(level: Level, winRate: number, most: number): number | undefined {
    // A few games cannot show a rate near 0 or 1, so they look for a milder one.
    const mild = clamp(winRate, 0.15, 0.9);
    const games = Math.max(this.games / 50, 8);
    const needed = this.winRates(level, most, games, "glance").findIndex((rate) => rate >= mild);
    return needed < 0 ? undefined : needed;
  }

  /**
   * The limit up to `most` that comes nearest to a win rate. It `isRough` if `isPoor` ended the tuning in its trial
   * rounds.
   */
  tune(level: Level, winRate: number, { guess, most, isPoor }: TuningOptions): Limit & { readonly isRough: boolean } {
    const rounds: (readonly number[])[] = [];
    const games = this.gamesOf(guess) / ROUNDS;
    for (let reach = guess + 3 * MARGIN; ;) {
      const moves = Math.min(reach, most);
      rounds.push(this.winRates(level, moves, games, `round${rounds.length}`));
      const rates = Array.from({ length: moves + 1 }, (_, at) => {
        const known = rounds.flatMap((round) => round[at] ?? []);
        return known.reduce((sum, rate) => sum + rate, 0) / known.length;
      });
      const limit = nearestLimit(rates, winRate);
      if (rounds.length <= TRIAL && isPoor(limit)) return { ...limit, isRough: true };
      if (rounds.length === ROUNDS) return { ...limit, isRough: false };
      reach = rates[moves]! < winRate ? moves + 2 * MARGIN : limit.moves + MARGIN;
    }
  }

  /** Plays the finished level on seeds that were not used to tune it. */
  report(level: Level): Report {
    return this.play(level, level.moves!, this.gamesOf(level.moves!) / 3, "report");
  }

  /** Long games are played less often. One move changes their win rate less, which makes up for the smaller sample. */
  private gamesOf(moves: number): number {
    return this.games * Math.min(MOVES_A_GAME / moves, 1);
  }

  /**
   * The win rate under each limit up to `moves`. Extra moves are added to the limit and not bought, since one run
   * cannot show what buying them would do under a lower limit.
   */
  private winRates(level: Level, moves: number, games: number, name: string): readonly number[] {
    const { extraMoves = 0, ...boosters } = this.botOptions.boosters ?? {};
    const bought = extraMoves * EXTRA_MOVES;
    return this.play(level, moves + bought, games, name, boosters).winRateByMoves.slice(bought);
  }

  private play(level: Level, moves: number, games: number, name: string, boosters = this.botOptions.boosters): Report {
    const report = simulate(createGame({ ...level, moves }), {
      ...this.botOptions,
      boosters,
      games: Math.ceil(games),
      seed: `${name}/${this.botOptions.seed}`,
    });
    this.spent += report.totalMoves * this.budgetShareOfMove;
    return report;
  }
}
