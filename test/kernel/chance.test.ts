import { createGame } from "tilefall";
import { checkGame } from "tilefall/testing";
import { describe, expect, it } from "vitest";
import { range } from "../support/chance.js";
import { tiled } from "../support/scene.js";
import { at, booster, cells, eventsOf, swapOf, tick } from "../support/words.js";

const BOARD = "ABCDE/CDEAB/EABCD";
const idle = swapOf(at(0, 0), at(1, 0));
const custom = { type: "custom", name: "act" };
const roll = (context) => context.emit("roll", context.draw(1e6));

/** The hooks that may draw from the generator before anything has cleared, each with a move that runs it. */
const hooksOf = (act) => [
  ["onTick", { onTick: act, tickEvery: 5 }, tick(5)],
  ["a custom move", { moves: { act: { make: act } } }, custom],
  ["afterMove", { afterMove: act }, idle],
  ["onRest", { onRest: (context) => context.wave === 0 && act(context) }, idle],
  [
    "onRest after a booster",
    { onRest: (context) => context.wave === 0 && act(context) },
    booster("freeSwap", { at: at(0, 0), to: at(1, 0) }),
  ],
];
const playing = (hooks, seed = 1) => tiled(BOARD, {}, {}, { seed, mechanics: [{ name: "dice", ...hooks }] });

it.each(hooksOf(roll))("%s draws by the seed", (_, hooks, move) => {
  const rolls = range(5).map((seed) => eventsOf(playing(hooks, seed).play(move), "custom")[0].data);
  expect(new Set(rolls).size).toBe(5);
});

it.each([
  ["chocolate", "chocolate"],
  ["a generator", { kind: "generator", data: { makes: { kind: "crate" } } }],
])("%s picks its cell by the seed, after a move that cleared nothing", (_, tile) => {
  const taken = range(20).map(
    (seed) => eventsOf(tiled(BOARD, { "31": tile }, {}, { seed }).play(idle), "changed")[0].at,
  );
  expect(new Set(taken.map(({ col, row }) => `${col}${row}`)).size).toBeGreaterThan(2);
});

describe("a clearing that a hook brings about", () => {
  const wavesOf = (turn) => eventsOf(turn, "removed").map(({ wave }) => wave);

  it.each(hooksOf((context) => context.hit([at(context.draw(5), 2)])))(
    "is wave 2, and no preview shows it, once %s has drawn",
    (_, hooks, move) => {
      const { game, state, play } = playing(hooks);
      expect([game.preview(state, move), wavesOf(play(move))[0]]).toEqual([[], 2]);
    },
  );

  it.each(hooksOf((context) => context.hit(cells("42"))))(
    "is wave 1, and foreseen, if %s has not",
    (_, hooks, move) => {
      const { game, state, play } = playing(hooks);
      expect([game.preview(state, move), wavesOf(play(move))[0]]).toEqual([cells("42"), 1]);
    },
  );

  it("is unforeseen if an earlier part of the tick has drawn, and pays the same however time is cut up", () => {
    const onTick = (context, ticks) =>
      ticks === 1 ? (context.state = context.draw(5)) : context.hit([at(context.state, 2)]);
    const { game, state, play } = playing({ onTick });
    expect([game.preview(state, tick(2)), wavesOf(play(tick(2)))]).toEqual([[], [2]]);
    expect(play(tick(2)).state).toEqual(play(tick(1), tick(1)).state);
  });
});

it("draws for a booster from what the player sees, so that its preview is right", () => {
  const boosters = { dart: { cells: 0, use: (context) => context.hit([at(context.draw(5), 2)]) } };
  const { game, state, play } = tiled(
    BOARD,
    {},
    {},
    { boosters: { dart: 1 }, mechanics: [{ name: "darts", boosters }] },
  );
  expect(game.preview(state, booster("dart"))).toEqual(
    eventsOf(play(booster("dart")), "removed", 1).map((event) => event.at),
  );
});

it("keeps every promise of a game whose hooks all draw", () => {
  const meddle = (context) => {
    const all = context.cells();
    const cell = all[context.draw(all.length)];
    if (context.draw(4) === 0) context.hit([cell]);
    else if (context.draw(3) === 0 && context.tileAt(cell)?.kind === "plain")
      context.change(cell, { color: context.draw(4) });
  };
  const mechanic = {
    name: "imp",
    afterMove: meddle,
    onRest: meddle,
    onTick: meddle,
    tickEvery: 40,
    moves: { act: { make: meddle } },
  };
  const level = { preset: "saga", board: { width: 5, height: 5 }, colors: 4, mustMatch: false, moves: 9 };
  expect(() => checkGame(createGame(level, [mechanic]), { runs: 8, seed: 1, maxMoves: 10 })).not.toThrow();
});
