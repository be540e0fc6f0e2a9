// How well `calibrate` predicts made-up players on levels that it has not seen. It takes some minutes:
// `npm run build && node bench/calibration.mjs [mixed] [alike]`.
import { readdirSync, readFileSync } from "node:fs";
import { createGame } from "tilefall";
import { movesForWinRate, simulate } from "tilefall/bots";
import { measureFigures } from "../dist/cli/model/figures.js";
import { fitModel, predict } from "../dist/cli/model/fit.js";
import { mean } from "../dist/cli/model/statistics.js";
import { seedStream } from "../dist/core/rng.js";

const BOT_GAMES = 200;
const ATTEMPTS = 200;
const SPLITS = 100;
const EXAMPLES = new URL("../examples/levels/", import.meta.url);

function hinted(state, random, game) {
  if (random() < 2 / 3) return game.hint(state);
  const moves = game.legalMoves(state);
  return moves[Math.floor(random() * moves.length)];
}

const PLAYERS = {
  "hint, 2 in 3": { bot: hinted },
  "casual 0.25": { bot: "casual", skill: 0.25 },
  "casual 0.75": { bot: "casual", skill: 0.75 },
};

/** Two levels with goals and two with a target, which the greedy bot wins about two times in three. */
function plainLevels(preset) {
  const base = { preset, board: { width: 7, height: 7 }, whenStuck: "shuffle" };
  const quick = { bot: "greedy", games: 30, seed: "tuning" };
  return [1, 2].flatMap((size) => {
    const collect = { ...base, goals: [0, 1].slice(0, size).map((color) => ({ color, count: 18 })) };
    const score = { ...base, moves: 2 + 4 * size };
    return [
      { ...collect, moves: movesForWinRate(createGame(collect), 0.7, quick) },
      { ...score, target: simulate(createGame(score), quick).scorePercentiles[30] },
    ];
  });
}

/** The first 24 example levels and as many plain ones of six presets, with their move limits varied. */
function mixedLevels() {
  const examples = readdirSync(EXAMPLES)
    .sort()
    .slice(0, 24)
    .map((file) => JSON.parse(readFileSync(new URL(file, EXAMPLES), "utf8")));
  const plain = ["matchThree", "saga", "blast", "hexSwap", "rockets", "link"].flatMap(plainLevels);
  return [...examples, ...plain].map((level, n) => ({
    ...level,
    moves: Math.round(level.moves * [0.7, 1, 1.3][n % 3]),
  }));
}

/** One board, with other limits and counts. */
function alikeLevels() {
  return Array.from({ length: 30 }, (_, n) => ({
    preset: "saga",
    moves: 5 + 2 * (n % 5),
    goals: [{ color: 0, count: 8 + 3 * Math.floor(n / 5) }],
  }));
}

const figuresOf = (game) => measureFigures(game, (bot) => simulate(game, { bot, games: BOT_GAMES, seed: 1 }));

/** A prediction is held against the rate of the attempts themselves, whose chance is small beside its range. */
async function measureMixed(level) {
  const game = createGame(level);
  const figures = await figuresOf(game);
  const example = (attempts, wins) => ({ figures, attempts, wins, rate: wins / attempts });
  const results = Object.entries(PLAYERS).map(([name, player]) => [
    name,
    example(ATTEMPTS, simulate(game, { ...player, games: ATTEMPTS, seed: "people" }).wins),
  ]);
  const wins = results.reduce((sum, [, result]) => sum + result.wins, 0);
  return { ...Object.fromEntries(results), "all three": example(results.length * ATTEMPTS, wins) };
}

/** Here the ranges are narrow, so the true rate takes many more games, which only the quickest player can give. */
async function measureAlike(level, number) {
  const game = createGame(level);
  const { wins } = simulate(game, { bot: hinted, games: ATTEMPTS, seed: `people ${number}` });
  const { winRate } = simulate(game, { bot: hinted, games: 20 * ATTEMPTS, seed: `truth ${number}` });
  return { "hint, 2 in 3": { figures: await figuresOf(game), attempts: ATTEMPTS, wins, rate: winRate } };
}

/** Fits to `size` levels that are picked at random, and predicts all the others. */
function trial(examples, size, random) {
  const order = examples.map((example) => ({ example, rank: random() })).sort((a, b) => a.rank - b.rank);
  const shuffled = order.map(({ example }) => example);
  const { fit } = fitModel(shuffled.slice(0, size));
  return shuffled.slice(size).map(({ figures, rate }) => {
    const { winRate, ci95 } = predict(fit, figures);
    return {
      error: Math.abs(winRate - rate),
      "stated error": fit.error,
      "of the mean": fit.errorOfMean,
      "in ci95": Number(ci95[0] <= rate && rate <= ci95[1]),
      width: ci95[1] - ci95[0],
    };
  });
}

const rows = [];
const POOLS = { mixed: () => mixedLevels().map(measureMixed), alike: () => alikeLevels().map(measureAlike) };
for (const levels of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(POOLS)) {
  const measured = await Promise.all(POOLS[levels]());
  for (const players of Object.keys(measured[0])) {
    for (const fitted of [8, 20]) {
      const [examples, random] = [measured.map((each) => each[players]), seedStream(1)];
      const tests = Array.from({ length: SPLITS }, () => trial(examples, fitted, random)).flat();
      const means = Object.keys(tests[0]).map((key) => [key, (100 * mean(tests.map((test) => test[key]))).toFixed(1)]);
      rows.push({ levels, players, fitted, ...Object.fromEntries(means) });
    }
  }
}
console.table(rows);
