// Runs in a Web Worker, since making or tuning a level takes thousands of moves.
import { createGame, TilefallError, type Level } from "tilefall";
import { movesForWinRate } from "tilefall/bots";
import { generateLevel, type Brief } from "tilefall/generate";
import { isWinnable } from "./winnable.js";

export type Order = { readonly winRate: number } & (
  { readonly brief: Brief; readonly seed: number } | { readonly level: Level }
);
export type Answer = { readonly level: Level } | { readonly refusal: string };

const GAMES = 300;
const MOST_MOVES = 100;

function answer(order: Order): Answer {
  const { winRate } = order;
  if ("brief" in order) return { level: generateLevel(order.brief, { seed: order.seed, winRate }).level };
  const game = createGame(order.level);
  if (!isWinnable(game.level)) return { refusal: "the level needs a goal or a target" };
  const moves = movesForWinRate(game, winRate, {
    bot: "greedy",
    games: GAMES,
    seed: "editor",
    maxMoves: MOST_MOVES,
  });
  return moves === undefined
    ? { refusal: `the bot does not win that often even with ${MOST_MOVES} moves` }
    : { level: { ...order.level, moves } };
}

onmessage = ({ data }: MessageEvent<Order>) => {
  try {
    postMessage(answer(data));
  } catch (error) {
    if (!(error instanceof TilefallError)) throw error;
    postMessage({ refusal: error.problems[0] ?? error.message } satisfies Answer);
  }
};
