import { createGame } from "tilefall";
import { playGame, simulate } from "tilefall/bots";
import { expect, it } from "vitest";

const gameFor = (count) => createGame({ preset: "matchThree", moves: 10, goals: [{ color: 0, count }] });
const run = { bot: "random", games: 200, seed: 1 };

it.each([1, 8, 11, 14])("gives the attempts of the unluckiest twentieth, for a goal of %i", (count) => {
  const { winRate, unluckyAttempts } = simulate(gameFor(count), run);
  expect((1 - winRate) ** unluckyAttempts).toBeLessThanOrEqual(0.05);
  expect((1 - winRate) ** (unluckyAttempts - 1)).toBeGreaterThan(0.05);
});

it("gives the moves of the tenth best game in 200", () => {
  const game = gameFor(10);
  const states = Array.from({ length: 200 }, (_, index) => playGame(game, { bot: "random", seed: `1/${index}` }).state);
  const moves = states.filter(({ status }) => status === "won").map(({ movesPlayed }) => movesPlayed);
  expect(simulate(game, run).bestMoves).toBe(moves.sort((a, b) => a - b)[9]);
});

it("gives neither for a level that is never won", () => {
  expect(simulate(gameFor(999), { ...run, games: 5 })).toMatchObject({ unluckyAttempts: null, bestMoves: null });
});
