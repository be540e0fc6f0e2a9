// How well each bot plays blocks and bubbles. It takes some minutes: `npm run build && node bench/hands.mjs [preset]`.
import { createGame } from "tilefall";
import { playGame } from "tilefall/bots";

/** How many games each bot plays. One of `blocks` with no move limit is long, so it gets a fifth as many. */
const GAMES = { random: 500, casual: 200, hint: 500, greedy: 500, lookahead: 100, expert: 25 };
const RUNS = [
  { level: { preset: "blocks" }, share: 0.2 },
  { level: { preset: "blocks", moves: 30 }, share: 1 },
  { level: { preset: "bubbles" }, share: 1 },
];

const followHint = (state, _, game) => game.hint(state);
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

function measure(game, name, games) {
  const bot = name === "hint" ? followHint : name;
  const began = process.cpuUsage();
  const ends = Array.from({ length: games }, (_, index) => playGame(game, { bot, seed: `bench/${index}` }).state);
  const ms = process.cpuUsage(began).user / 1000;
  const moves = ends.map(({ movesPlayed }) => movesPlayed);
  return {
    games,
    won: ends.filter(({ status }) => status === "won").length,
    unfinished: ends.filter(({ status }) => status === "playing").length,
    "median moves": median(moves),
    "median score": median(ends.map(({ score }) => score)),
    "ms a move": Number((ms / moves.reduce((sum, count) => sum + count)).toPrecision(2)),
  };
}

for (const { level, share } of RUNS) {
  if (process.argv[2] !== undefined && process.argv[2] !== level.preset) continue;
  const game = createGame(level);
  console.log(JSON.stringify(level));
  console.table(
    Object.fromEntries(Object.entries(GAMES).map(([name, games]) => [name, measure(game, name, games * share)])),
  );
}
