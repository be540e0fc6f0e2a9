// Turns the tally of a whole run into its report.
import type { Game } from "../api/game.js";
import type { Move } from "../api/moves.js";
import { quote, TilefallError } from "../core/errors.js";
import { clamp } from "../core/numbers.js";
import { rulesOf } from "../kernel/wrappers.js";
import { record } from "../replay/record.js";
import type { Replay } from "../replay/replay.js";
import { seedsOf, type Run } from "./options.js";
import { playGame } from "./play-game.js";
import { suggestStars } from "./stars.js";
import { percentileOf, type Extreme, type Tally } from "./tally.js";
import type { Report } from "./types.js";

const Z_95 = 1.959963984540054;

/** The 95% Wilson interval of a win rate. */
export function wilson(wins: number, games: number): [number, number] {
  const squared = Z_95 * Z_95;
  const center = (wins + squared / 2) / (games + squared);
  const reach = (Z_95 * Math.sqrt((wins * (games - wins)) / games + squared / 4)) / (games + squared);
  // At the two ends, rounding could leave the rate itself just outside.
  return [wins === 0 ? 0 : center - reach, wins === games ? 1 : center + reach];
}

/**
 * The lowest and highest scores are exact. A score that was cut to its bucket may lie outside them, and so is clamped.
 */
function percentiles({ scores, lowest, highest }: Tally): number[] {
  const scoreAt = percentileOf(scores);
  const between = Array.from({ length: 99 }, (_, index) => clamp(scoreAt(index + 1), lowest, highest));
  return [lowest, ...between, highest];
}

export function winRates({ winSteps, games }: Tally, lastLimit: number): number[] {
  let wins = 0;
  return Array.from({ length: lastLimit + 1 }, (_, limit) => (wins += winSteps[limit] ?? 0) / games);
}

/** The share of players or games that counts as the unluckiest or the best. */
const TWENTIETH = 0.05;

/** The fewest attempts after which at most a twentieth of players have lost them all. */
function unluckyAttempts(winRate: number): number | null {
  if (winRate === 0) return null;
  // Found by repeated squaring, since the answer may be millions, and JavaScript engines round logarithms differently.
  const steps = [{ attempts: 1, losing: 1 - winRate }];
  while (steps[0]!.losing > TWENTIETH)
    steps.unshift({ attempts: 2 * steps[0]!.attempts, losing: steps[0]!.losing * steps[0]!.losing });
  let [attempts, losing] = [0, 1];
  for (const step of steps) {
    if (losing * step.losing > TWENTIETH) [attempts, losing] = [attempts + step.attempts, losing * step.losing];
  }
  return attempts + 1;
}

function heatMap(game: Game, { heat, games }: Tally): (number | null)[][] {
  const { layout } = rulesOf(game);
  return Array.from({ length: layout.height }, (_, row) =>
    Array.from({ length: layout.width }, (_, col) => {
      const cell = layout.index(col, row);
      return layout.isOpen(cell) ? heat[cell]! / games : null;
    }),
  );
}

function recordIfLegal(game: Game, seed: string, moves: readonly Move[], run: Run): Replay | undefined {
  try {
    // `run.maxMoves` counts only board moves, but `record` counts ticks too, and would refuse a long sample.
    return record(game, seed, moves, { ...run, maxMoves: moves.length });
  } catch (error) {
    if ((error as TilefallError).code === "illegal-move") return undefined;
    throw error;
  }
}

/** Recording every game would slow a long run, so the best and the worst game are played again. */
function replayOf(game: Game, run: Run, { index, score, moves }: Extreme): Replay {
  const seed = seedsOf(run.seed)(index);
  const played = moves ?? playGame(game, { ...run, seed }).moves;
  const replay = recordIfLegal(game, seed, played, run);
  if (replay?.score === score) return replay;
  throw new TilefallError(
    "bad-mechanic",
    `the game with seed ${quote(seed)} scored ${score}, and ${replay?.score ?? "had an illegal move"} when it was played again. A mechanic must depend on nothing but its arguments, and be the same on every worker`,
  );
}

export function reportOf(game: Game, run: Run, tally: Tally): Report {
  const { games, wins, shuffles, cascades } = tally;
  const { moves, goals, stars } = game.level;
  const losses = Math.max(games - wins, 1);
  const winRateByMoves = winRates(tally, Math.min(moves ?? tally.winSteps.length - 1, run.maxMoves));
  const bestMoves = winRateByMoves.findIndex((rate) => rate >= TWENTIETH);
  return {
    games,
    wins,
    winRate: wins / games,
    ci95: wilson(wins, games),
    winRateByMoves,
    unluckyAttempts: unluckyAttempts(wins / games),
    bestMoves: bestMoves < 0 ? null : bestMoves,
    totalMoves: cascades.reduce((sum, count) => sum + count, 0),
    meanScore: Number(tally.scoreSum) / games,
    scorePercentiles: percentiles(tally),
    suggestedStars: suggestStars(tally.winScores, wins),
    winsByStars: stars?.length ? Array.from({ length: stars.length + 1 }, (_, n) => tally.winsByStars[n] ?? 0) : [],
    endings: Object.fromEntries(Object.entries(tally.endings).sort(([a], [b]) => (a < b ? -1 : 1))),
    goalsLeft: goals.map(({ count, ...goal }, index) => ({
      ...goal,
      unmetRate: (tally.goalsUnmet[index] ?? 0) / losses,
      meanLeft: (tally.goalsLeft[index] ?? 0) / losses,
    })),
    shuffles,
    shuffleRate: tally.shuffledGames / games,
    cascades,
    heat: heatMap(game, tally),
    samples: [tally.best!, tally.worst!].map((sample) => replayOf(game, run, sample)),
  };
}
