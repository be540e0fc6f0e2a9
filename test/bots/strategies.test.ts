import { createGame } from "tilefall";
import { playGame, simulate } from "tilefall/bots";
import { describe, expect, it } from "vitest";
import { Dice } from "../../src/core/dice.js";
import { deal } from "../../src/kernel/deal/deal.js";
import { Live } from "../../src/kernel/live/live.js";
import { greedy } from "../../src/bots/greedy.js";
import { lookahead } from "../../src/bots/lookahead.js";
import { rulesOf } from "../../src/kernel/wrappers.js";

/** The column that greedy taps first. */
function firstTap(board, fields, rows, legend) {
  const layers = rows ? [{ rows, legend }] : [];
  const game = createGame({ preset: "blast", refill: false, whenStuck: "end", specials: [], board, layers, ...fields });
  return playGame(game, { bot: "greedy", seed: 1, maxMoves: 1 }).moves[0].at.col;
}

describe("greedy", () => {
  it("takes the most points where there is no goal", () => {
    expect(firstTap("AAACBB")).toBe(0);
    expect(firstTap("AACBBB")).toBe(3);
  });

  it("puts a goal before points", () => {
    expect(firstTap("AAAACBBCB", { goals: [{ color: 1, count: 3 }] })).toBe(5);
  });

  it("values a hit that only weakens a goal's tile", () => {
    expect(
      firstTap("AAAAAAAACBB", { goals: [{ kind: "jelly" }] }, "..........j", { j: { kind: "jelly", hits: 2 } }),
    ).toBe(9);
  });

  it("clears what is under an ingredient", () => {
    const layers = [
      { rows: "....i/...../.....", legend: { i: { kind: "ingredient" } } },
      { rows: "...../...../....e", legend: { e: { kind: "exit" } } },
    ];
    expect(firstTap("AACDC/AADBB/AACDE", { goals: [{ kind: "ingredient" }], layers })).toBe(3);
  });

  it("defuses a countdown once it is urgent", () => {
    const tap = (moves) => firstTap("AAAAACBB", {}, ".......t", { t: { kind: "countdown", data: { moves } } });
    expect([tap(2), tap(40)]).toEqual([6, 0]);
  });

  it("gives up a few points to make a special piece", () => {
    const board = "AAAAAC/DCDCDE/CDCDBB/DCDCBB";
    const fields = { match: { group: 2, square: 2 }, specials: [{ figure: "square", kind: "bomb" }] };
    expect([firstTap(board), firstTap(board, fields)]).toEqual([0, 4]);
  });

  it("fires a rocket rather than keep it, although only two of its tiles count", () => {
    const layers = [{ rows: "r......./......../........", legend: { r: { kind: "rocketRow" } } }];
    const board = "?ABCDEAB/CDEABCDE/BBCBEABC";
    const game = createGame({ preset: "rockets", board, layers, goals: [{ color: 0, count: 50 }] });
    const { moves, state } = playGame(game, { bot: "greedy", seed: 1, maxMoves: 1 });
    expect(game.preview(game.start(1), moves[0]).length).toBeGreaterThanOrEqual(8);
    expect(state.goals[0].left).toBeLessThan(50);
  });

  it.each([
    [
      "makes and fires the special pieces of a goal",
      { preset: "rockets", moves: 20, goals: [{ kind: "bomb", count: 2 }] },
      0.6,
    ],
    ["strands few tiles where none come in", { preset: "collapse", stage: 5 }, 0.9],
    ["digs down to viruses", { preset: "capsules", stage: 2 }, 0.6],
  ])("%s", (_, level, least) => {
    const { winRate } = simulate(createGame(level), { bot: "greedy", games: 12, seed: 1, maxMoves: 100 });
    expect(winRate).toBeGreaterThan(least);
  });
});

describe.each([greedy, lookahead])("%o", (strategy) => {
  it("never touches the game's generator", () => {
    const rules = rulesOf(createGame({ preset: "saga", goals: [{ color: 0, count: 30 }] }));
    const live = new Live(rules);
    deal(live, 1);
    expect(live.random).toBeDefined();
    Object.defineProperty(live, "luck", { get: expect.unreachable });
    expect(strategy(rules)(live, new Dice(1))).toMatchObject({ type: "swap" });
  });
});

describe("better bots do better", () => {
  const each = (level, options) =>
    ["random", "greedy", "lookahead"].map((bot) => simulate(createGame(level), { bot, seed: 1, ...options }));

  it.each([
    ["a goal", { preset: "saga", board: { width: 7, height: 7 }, moves: 8, goals: [{ color: 0, count: 16 }] }],
    ["a target", { preset: "matchThree", moves: 6, target: 4000 }],
  ])("on a level with %s", (_, level) => {
    const [random, greedy, lookahead] = each(level, { games: 60 }).map(({ winRate }) => winRate);
    expect(greedy).toBeGreaterThan(random + 0.1);
    expect(lookahead).toBeGreaterThan(greedy + 0.1);
  });

  it.each([
    ["sameGame", { board: { width: 10, height: 10 }, colors: 4 }],
    ["quadDrop", { moves: 25 }],
  ])("on %s", (preset, fields) => {
    const [random, greedy, lookahead] = each({ preset, ...fields }, { games: 8 }).map(({ meanScore }) => meanScore);
    expect(lookahead).toBeGreaterThan(1.15 * Math.max(random, greedy));
  });
});

describe("a built-in bot", () => {
  it.each([60, 1])("lets the line sweep between its drops, with a fall every %i ticks", (fallTicks) => {
    const game = createGame({ preset: "sweep", clock: { fallTicks, sweepTicks: fallTicks === 1 ? 2 : 15 } });
    const { moves, state } = playGame(game, { bot: "greedy", seed: 1, maxMoves: 12 });
    expect(moves.map(({ type }) => type)).toEqual(Array(12).fill(["tick", "drop"]).flat());
    expect(state.score).toBeGreaterThan(0);
  });

  const quickening = { fallTicks: 8, lockTicks: 1, speeds: [{ after: 4, fallTicks: 1 }] };
  const ledge = [...Array(6).fill("......"), "..#...", ...Array(12).fill("......")];
  it.each([
    { preset: "pairs", colors: 3, clock: { ...quickening, sweepTicks: 0 } },
    { preset: "pairs", colors: 3, clock: { ...quickening, sweepTicks: 0 }, pace: true },
    { preset: "columns", colors: 3, clock: { ...quickening, sweepTicks: 0 }, board: ledge },
    { preset: "sweep", clock: { ...quickening, sweepTicks: 1 } },
  ])("drops every piece itself as the clock speeds up: %j", (level) => {
    const game = createGame(level);
    const { moves, state } = playGame(game, { bot: "greedy", seed: 1, maxMoves: 25 });
    expect([moves.filter(({ type }) => type === "drop").length, state.movesPlayed]).toEqual([25, 25]);
    expect(state.clock.cleared).toBeGreaterThan(4);
    expect(moves.reduce((now, move) => game.play(now, move).state, game.start(1))).toStrictEqual(state);
  });

  it("spends extra moves when it runs out, and no other booster", () => {
    const game = createGame({ preset: "saga", moves: 2, goals: [{ color: 0, count: 999 }] });
    const { state } = playGame(game, { bot: "random", seed: 1, boosters: { hammer: 1, extraMoves: 2 } });
    expect(state).toMatchObject({ status: "lost", movesPlayed: 12, boosters: { hammer: 1, extraMoves: 0 } });
  });

  it("plays the game that its seed deals, to the state that play gives", () => {
    const game = createGame({ preset: "saga", moves: 5 });
    const { moves, state } = playGame(game, { bot: "lookahead", seed: "daily" });
    expect(moves.reduce((now, move) => game.play(now, move).state, game.start("daily"))).toStrictEqual(state);
  });
});
