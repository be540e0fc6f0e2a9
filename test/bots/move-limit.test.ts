import { createGame } from "tilefall";
import { movesForWinRate, simulate } from "tilefall/bots";
import { describe, expect, it } from "vitest";

const small = { board: { width: 6, height: 6 }, colors: 5 };
const goals = [{ color: 0, count: 9 }];
const tax = { name: "tax", afterMove: (context) => context.score(-600) };
const gift = { name: "gift", onMatch: (context, { cells }) => void (cells.length > 4 && context.addMoves(1)) };

describe.each([
  ["goals", "greedy", { preset: "saga", ...small, goals }],
  ["goals, for lookahead", "lookahead", { preset: "saga", board: { width: 5, height: 5 }, goals }],
  ["a target", "greedy", { preset: "shaped", target: 300 }],
  ["both", "random", { preset: "saga", ...small, goals, target: 1200 }],
  ["a bonus that is no part of the target", "random", { preset: "collapse", ...small, colors: 3, target: 25 }],
  ["a score that can fall", "random", { preset: "twist", ...small, target: 300 }, [tax]],
  ["moves to earn", "random", { preset: "blast", ...small, goals: [{ color: 0, count: 6 }] }, [gift]],
  ["a clock", "greedy", { preset: "sweep", target: 120 }],
])("a level with %s", (_, bot, level, mechanics) => {
  const options = { bot, games: 16, seed: 1 };
  const withLimit = (moves) => createGame({ ...level, moves }, mechanics);
  const limits = [1, 2, 3, 4, 5, 6, 7, 8];
  const rates = () => limits.map((moves) => simulate(withLimit(moves), options).winRate);

  it("has, from one run, the win rate of a run under each limit", () => {
    const expected = rates();
    expect(new Set(expected).size).toBeGreaterThan(1);
    expect(simulate(withLimit(8), options).winRateByMoves).toEqual([0, ...expected]);
  });

  it("gets the lowest limit that gives a win rate, even one far past its own", () => {
    const all = rates();
    const wanted = Math.max(...all);
    expect(movesForWinRate(withLimit(1), wanted, options)).toBe(all.indexOf(wanted) + 1);
  });
});

describe("movesForWinRate", () => {
  const options = { bot: "random", games: 5, seed: 1 };
  const game = createGame({ preset: "shaped", target: 1e6 });

  it("gives nothing where no limit is enough", () => {
    expect(movesForWinRate(game, 0.5, { ...options, maxMoves: 50 })).toBeUndefined();
  });

  const lastMinute = (state, _, given) => (state.movesLeft > 3 ? given.legalMoves(state)[0] : given.hint(state));

  it.each([
    ["boosters that buy moves", { bot: "greedy", boosters: { extraMoves: 1 } }],
    ["a bot that reads its moves left", { bot: lastMinute }],
  ])("gives a limit that is just enough with %s", (_, player) => {
    const run = { ...player, games: 20, seed: 1 };
    const withLimit = (moves) => createGame({ preset: "saga", ...small, goals: [{ color: 0, count: 30 }], moves });
    const found = movesForWinRate(withLimit(2), 0.6, run);
    expect(simulate(withLimit(found), run).winRate).toBeGreaterThanOrEqual(0.6);
    expect(simulate(withLimit(found - 1), run).winRate).toBeLessThan(0.6);
    expect(movesForWinRate(game, 0.5, { ...run, games: 2, maxMoves: 9 })).toBeUndefined();
  });

  it.each([0, 60, NaN, "0.5"])("refuses a win rate of %s", (winRate) => {
    expect(() => movesForWinRate(game, winRate, options)).toThrow("winRate must be a share");
  });
});
