import { createGame } from "tilefall";
import { simulate } from "tilefall/bots";
import { expect, it } from "vitest";
import { readRun } from "../../src/bots/options.js";
import { playRange } from "../../src/bots/play-range.js";
import { reportOf, wilson } from "../../src/bots/report.js";
import { addTally, emptyTally } from "../../src/bots/tally.js";

// The worked examples of Newcombe, Statistics in Medicine 17 (1998), 857-872.
it.each([
  [81, 263, 0.2553, 0.3662],
  [15, 148, 0.0624, 0.1605],
  [0, 20, 0, 0.1611],
  [1, 29, 0.0061, 0.1718],
])("gives %i wins of %i the Wilson interval", (wins, games, low, high) => {
  expect(wilson(wins, games)).toEqual([expect.closeTo(low, 4), expect.closeTo(high, 4)]);
});

const windfall = { name: "windfall", afterMove: (context) => context.score(999_999_999_001 + context.draw(999)) };

it.each([
  ["many equal games", { preset: "sameGame", board: { width: 3, height: 3 }, colors: 2 }, [], 600],
  ["goals", { preset: "blast", moves: 6, goals: [{ color: 0, count: 6 }] }, [], 60],
  ["a total score past 2^53", { preset: "twist", board: { width: 5, height: 5 }, moves: 200 }, [windfall], 60],
])("gives one report however a run is divided and ordered: %s", (_, level, mechanics, games) => {
  const game = createGame(level, mechanics);
  const run = readRun({ bot: "random", games, seed: 1 });
  const total = emptyTally();
  for (const [from, to] of [
    [31, games],
    [0, 1],
    [8, 31],
    [1, 8],
  ]) {
    addTally(total, JSON.parse(JSON.stringify(playRange(game, run, from, to))));
  }
  expect(JSON.stringify(reportOf(game, run, total))).toBe(JSON.stringify(simulate(game, run)));
});
