import { createGame } from "tilefall";
import { playGame, simulate } from "tilefall/bots";
import { expect, it } from "vitest";
import { suggestStars } from "../../src/bots/stars.js";

const eachOnce = (first, step) => Object.fromEntries(Array.from({ length: 100 }, (_, n) => [first + step * n, 1]));

it("suggests round scores that all, half and a fifth of the wins reach", () => {
  expect(suggestStars(eachOnce(1234, 70), 100)).toEqual([1200, 4600, 6700]);
});

it("rounds less where the scores lie close together", () => {
  expect(suggestStars(eachOnce(5100, 1), 100)).toEqual([5100, 5140, 5170]);
});

it("suggests nothing that a level would refuse", () => {
  expect(suggestStars(eachOnce(-200, 10), 100)).toEqual([0, 290, 590]);
  expect(suggestStars({ 300: 99, 400: 1 }, 100)).toBeNull();
});

it("suggests nothing from a few wins", () => {
  expect(suggestStars({ 100: 6, 200: 6, 300: 7 }, 19)).toBeNull();
});

it("counts the stars of wins only, and its own suggestion leaves no win without one", () => {
  const level = { preset: "blast", moves: 8, goals: [{ color: 0, count: 6 }], finale: ["bomb"] };
  const run = { bot: "random", games: 150, seed: 1 };
  const { suggestedStars, winsByStars, wins } = simulate(createGame(level), run);
  expect(winsByStars).toEqual([]);

  const game = createGame({ ...level, stars: suggestedStars });
  const ends = Array.from({ length: run.games }, (_, n) => playGame(game, { bot: "random", seed: `1/${n}` }).state);
  const earning = (stars) => ends.filter((end) => end.status === "won" && end.stars === stars).length;
  expect(wins).toBeLessThan(run.games - 20);
  expect(simulate(game, run).winsByStars).toEqual([0, earning(1), earning(2), earning(3)]);
  expect(earning(3) / wins).toBeCloseTo(0.22, 1);
  expect(earning(1) / wins).toBeCloseTo(0.48, 1);
});
