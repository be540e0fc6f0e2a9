import type { Game } from "../api/game.js";
import { withScriptBoosters } from "../parts/script/boosters.js";
import { rulesForWholeGames } from "./unwrapped-rules.js";
import { LONGEST_LIMIT, searchLimit } from "./limit-search.js";
import { checkLoaded, checkWinRate, readRun } from "./options.js";
import { playRange } from "./play-range.js";
import { reportOf, winRates } from "./report.js";
import type { Report, SimulateOptions } from "./types.js";

/**
 * Has a bot play a level many times, and reports how it went.
 *
 * @example
 * ```ts
 * const { winRate, ci95 } = simulate(game, { bot: "greedy", games: 1000, seed: 1 });
 * ```
 */
export function simulate(game: Game, options: SimulateOptions): Report {
  const asked = readRun(options);
  checkLoaded(game, options);
  const run = withScriptBoosters(game.level, asked);
  return reportOf(game, run, playRange(game, run, 0, run.games));
}

/**
 * The lowest move limit at which the bot wins at least `winRate` of its games, whatever limit the level has now.
 * Returns `undefined` if no limit up to `maxMoves` is enough. For this function `maxMoves` is 200 unless given.
 *
 * @example
 * ```ts
 * const moves = movesForWinRate(game, 0.6, { bot: "greedy", games: 500, seed: 1 });
 * ```
 */
export function movesForWinRate(game: Game, winRate: number, options: SimulateOptions): number | undefined {
  const { level, factory } = rulesForWholeGames(game);
  checkWinRate(winRate);
  const asked = readRun(options);
  checkLoaded(game, options);
  const run = withScriptBoosters(level, asked);
  const most = options.maxMoves ?? LONGEST_LIMIT;
  // A game with only a target runs to its limit, so a short limit is tried first.
  const search = searchLimit(winRate, Math.min(most, 2 * (level.moves ?? 25)), most, asked);
  let step = search.next();
  while (!step.done) {
    const moves = step.value;
    const trial = factory.make({ ...level, moves });
    const tally = playRange(trial, { ...run, maxMoves: Math.max(run.maxMoves, moves) }, 0, run.games);
    step = search.next(winRates(tally, moves));
  }
  return step.value;
}
