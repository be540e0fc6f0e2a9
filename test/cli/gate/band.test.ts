import { createGame } from "tilefall";
import { expect, it } from "vitest";
import { verdictOf } from "../../../src/cli/gate/band.js";
import { measured } from "./support.js";

const verdict = (level, wins, games, band = [0.3, 0.7]) =>
  verdictOf(measured({ game: createGame(level) }, wins, games), band);

it.each([
  [28, 100, "ok"],
  [250, 1000, "too-hard"],
  [75, 100, "ok"],
  [750, 1000, "too-easy"],
  [0, 20, "too-hard"],
])("finds %i wins in %i games %s for 30-70%", (wins, games, expected) => {
  expect(verdict({ preset: "matchThree", moves: 5, target: 900 }, wins, games)).toBe(expected);
});

it("does not judge a level with nothing to win", () => {
  expect(verdict({ preset: "matchThree", moves: 5 }, 0, 100)).toBeNull();
});

it("fails a goal that is out of reach, in any band and after any number of games", () => {
  const level = { preset: "sameGame", board: "AAB/ABB", goals: [{ color: 0, count: 50 }] };
  expect(verdict(level, 0, 1, [0, 1])).toBe("unwinnable");
});
