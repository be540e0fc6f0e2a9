// Runs in a Web Worker, so that painting stays smooth while a bot plays.
import { createGame, type Level } from "tilefall";
import { simulate, type Report } from "tilefall/bots";

export type Estimate = Pick<Report, "games" | "winRate" | "ci95" | "meanScore"> & { readonly final: boolean };

/** A rough figure at once, and then a closer one. */
const RUNS = [30, 300];

onmessage = ({ data }: MessageEvent<Level>) => {
  const game = createGame(data);
  for (const games of RUNS) {
    const maxMoves = game.level.moves ?? 200;
    const { winRate, ci95, meanScore } = simulate(game, { bot: "greedy", games, seed: "editor", maxMoves });
    postMessage({ games, winRate, ci95, meanScore, final: games === RUNS.at(-1) } satisfies Estimate);
  }
};
