import { createGame } from "tilefall";
import { playGame, solve } from "tilefall/bots";
import { times, whole } from "./measure.mjs";

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** The mean SameGame score for a number of moves tried, against the greedy bot's. It is the same on every machine. */
export function solver() {
  const game = createGame({ preset: "sameGame" });
  const mean = (scoreOf) => SEEDS.reduce((sum, seed) => sum + scoreOf(seed), 0) / SEEDS.length;
  const greedy = mean((seed) => playGame(game, { bot: "greedy", seed }).state.score);
  return [10_000, 100_000].map((nodes) => {
    const score = mean((seed) => solve(game, game.start(seed), { nodes }).score);
    return { nodes: whole(nodes), "mean score": whole(score), "of greedy": times(score / greedy) };
  });
}
