import { createGame } from "tilefall";
import { playGame, simulate } from "tilefall/bots";
import { expect, it } from "vitest";

const game = createGame({ preset: "saga", board: { width: 7, height: 7 }, moves: 8, goals: [{ color: 0, count: 16 }] });

it.each([
  [0, "random"],
  [1, "lookahead"],
])("plays at skill %i as %s does", (skill, bot) => {
  expect(playGame(game, { bot: "casual", skill, seed: 1 })).toEqual(playGame(game, { bot, seed: 1 }));
});

it("needs fewer moves as its skill rises", () => {
  const endless = createGame({ ...game.level, moves: null });
  const [low, middle, high] = [0.1, 0.5, 0.9].map(
    (skill) => simulate(endless, { bot: "casual", skill, games: 40, seed: 1 }).totalMoves,
  );
  expect(middle).toBeLessThan(0.9 * low);
  expect(high).toBeLessThan(0.9 * middle);
});

it.each([-0.1, 50, NaN, "0.5", null])("refuses a skill of %j", (skill) => {
  const refusal = { code: "bad-argument", message: expect.stringContaining("skill must be a number from 0 to 1") };
  expect(() => playGame(game, { bot: "casual", skill, seed: 1 })).toThrow(expect.objectContaining(refusal));
});
