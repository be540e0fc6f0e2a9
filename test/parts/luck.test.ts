import { createGame } from "tilefall";
import { playDuel, playGame, simulate } from "tilefall/bots";
import { createDuel, recordDuel, verifyDuel } from "tilefall/duel";
import * as lean from "tilefall/lean";
import { createHistory, decodeReplay, encodeReplay, play, record, undo, verify } from "tilefall/replay";
import { checkGame } from "tilefall/testing";
import { describe, expect, it } from "vitest";
import { at, eventsOf, sum, throughJson, thrown } from "../support/words.js";

const saga = createGame({ preset: "saga", moves: 10 });

/** The turns of a game in which every move is the hint. */
function turnsOf(game, seed, options?) {
  const turns = [];
  for (let state = game.start(seed, options); state.status === "playing"; { state } = turns.at(-1)) {
    turns.push(game.play(state, game.hint(state)));
  }
  return turns;
}

const refillsOf = (game, luck, seeds = [1, 2, 3]) =>
  seeds.flatMap((seed) => turnsOf(game, seed, { luck })).flatMap((turn) => eventsOf(turn, "spawned"));

const reportOf = (game, luck, games = 60) => simulate(game, { bot: "greedy", games, seed: 1, luck });
const clearedPerMove = ({ heat, games, totalMoves }) => (sum(heat.flat()) * games) / totalMoves;

const corner = ({ col, row }) => [at(col, row), at(col + 2, row), at(col, row + 2)];
const corners = { name: "corners", match: { patterns: (view) => view.cells().map(corner) } };

it.each([1.01, -2, NaN, Infinity, "0.5", null, true, [0]])("refuses a luck of %j", (luck) => {
  expect(() => saga.start(1, { luck })).toThrow(thrown("bad-argument", /^luck must be a number from -1 to 1/));
});

it.each([0, -0, undefined])("changes no state and no event at %j", (luck) => {
  expect(turnsOf(saga, 1, { luck })).toStrictEqual(turnsOf(saga, 1));
  expect(record(saga, 1, [], { luck })).toStrictEqual(record(saga, 1, []));
});

it("leaves the deal alone", () => {
  expect(saga.start(1, { luck: 1 })).toEqual({ ...saga.start(1), luck: 1 });
});

it.each([
  ["saga", {}, []],
  ["blast", {}, []],
  ["link", {}, []],
  ["hexSwap", {}, []],
  ["twist", {}, []],
  ["saga", { gravity: "left" }, []],
  ["shaped", { match: {}, colors: 5 }, [corners]],
])("clears more with more of it, in %s %j", (preset, fields, mechanics) => {
  const game = createGame({ preset, moves: 15, target: null, ...fields }, mechanics);
  const [bad, none, good] = [-1, 0, 1].map((luck) => clearedPerMove(reportOf(game, luck)));
  expect(bad * 1.04).toBeLessThan(none);
  expect(none * 1.04).toBeLessThan(good);
});

it("does not keep a cascade going", () => {
  const { cascades } = reportOf(createGame({ preset: "shaped", colors: 4, moves: 10 }), 1, 20);
  expect(cascades.length).toBeLessThan(30);
});

it("does not take the player's moves away", () => {
  const game = createGame({ preset: "matchThree", moves: 25, target: null });
  const [bad, none] = [-1, 0].map((luck) => reportOf(game, luck, 200).endings.stuck);
  expect(bad).toBeLessThan(none * 1.25);
});

it.each([-1, 1])("brings no color of weight 0 at %i, though the board has it", (luck) => {
  const board = "AAAAA/BCDBC/CCBDD/BDCBC";
  const game = createGame({ preset: "link", board, colors: 4, weights: [0, 1, 1, 1], moves: 10 });
  expect(new Set(refillsOf(game, luck).map(({ tile }) => tile.color))).toEqual(new Set([1, 2, 3]));
});

describe("with a spawner on every column", () => {
  const withSpawners = (data) =>
    createGame({
      preset: "blast",
      board: { width: 6, height: 6 },
      colors: 4,
      specials: [],
      moves: 15,
      layers: [{ rows: `ssssss${"/......".repeat(5)}`, legend: { s: { kind: "spawner", data } } }],
    });

  it.each([-1, 1])("leaves its script alone at %i", (luck) => {
    const game = withSpawners({ script: "ABCD".repeat(30), weights: [1, 1, 1, 1] });
    const refills = refillsOf(game, luck, [1]).filter(({ at }) => at.col === 2);
    expect(refills.length).toBeGreaterThan(4);
    expect(refills.map(({ tile }) => tile.color)).toEqual(refills.map((_, place) => place % 4));
  });

  it("leaves the color that it gives a kind", () => {
    const game = withSpawners({ kinds: [{ kind: "plain", color: 3 }], weights: [1, 1, 1, 0] });
    expect(new Set(refillsOf(game, 1).map(({ tile }) => tile.color))).toEqual(new Set([3]));
  });

  it("keeps to its weights", () => {
    const refills = refillsOf(withSpawners({ weights: [0, 1, 0, 2] }), 1);
    expect(new Set(refills.map(({ tile }) => tile.color))).toEqual(new Set([1, 3]));
  });

  it.each([{}, { script: "A" }, { weights: [1, 1, 1, 2] }, { kinds: [{ kind: "countdown", data: { moves: 99 } }] }])(
    "sways what %j leaves to chance",
    (data) => {
      const [bad, good] = [-1, 1].map((luck) => clearedPerMove(reportOf(withSpawners(data), luck, 30)));
      expect(bad * 1.2).toBeLessThan(good);
    },
  );
});

it("is saved, and a save with a wrong one is refused", () => {
  const [first, second] = turnsOf(saga, 1, { luck: 0.75 });
  const saved = throughJson(first.state);
  expect(saga.play(saga.restore(saved), saga.hint(saved))).toEqual(second);
  expect(second.state.luck).toBe(0.75);
  expect(() => saga.restore({ ...saved, luck: 2 })).toThrow(thrown("bad-state", /luck/));
});

it("is carried by replays, links and histories, and verify takes the server's", () => {
  const { moves, state } = playGame(saga, { bot: "greedy", seed: 1, luck: 0.5 });
  const replay = decodeReplay(encodeReplay(record(saga, 1, moves, { luck: 0.5 })));
  expect(verify(saga, 1, replay, { luck: 0.5 })).toEqual({ ok: true, state });
  expect([replay.luck, verify(saga, 1, replay).ok, verify(saga, 1, replay, { luck: 1 }).ok]).toEqual([
    0.5,
    false,
    false,
  ]);
  expect(() => encodeReplay({ ...replay, luck: "1" })).toThrow(thrown("bad-replay", /luck/));

  const history = moves.reduce((so, move) => play(saga, so, move).history, createHistory(saga, 1, { luck: 0.5 }));
  expect(play(saga, undo(saga, throughJson(history)), moves.at(-1)).state).toEqual(state);
});

it("is carried by a duel and its replay", () => {
  const duel = createDuel(saga, { boards: "shared" });
  const { moves, state } = playDuel(duel, { bots: ["greedy", "greedy"], seed: 1, luck: 1 });
  const replay = decodeReplay(encodeReplay(recordDuel(duel, 1, moves, { luck: 1 })));
  expect([state.games[0].luck, replay.luck, verifyDuel(duel, 1, replay).ok]).toEqual([1, 1, false]);
  expect(verifyDuel(duel, 1, replay, { luck: 1 })).toEqual({ ok: true, state });
});

it("is a part that a lean game asks for by name", () => {
  const without = lean.defineGame(lean.saga, { moves: 10 });
  expect(() => without.start(1, { luck: 0.5 })).toThrow(thrown("bad-argument", /import \{ luck \}/));
  expect(without.start(1, { luck: 0 })).toEqual(without.start(1));
  const game = lean.defineGame(lean.saga, { moves: 10 }, [lean.luck]);
  expect(turnsOf(game, 1, { luck: -0.5 })).toEqual(turnsOf(saga, 1, { luck: -0.5 }));
});

const scenes = [
  { at: at(0, 0), width: 6, height: 6, goals: [0] },
  { at: at(0, 3), width: 6, height: 6 },
];
const goals = [6, 99].map((count, color) => ({ color, count }));

it.each([
  { preset: "saga", pace: true },
  { preset: "rockets", slide: true, board: "??????/??#???/??????/?#??#?/??????/??????" },
  { preset: "saga", board: { width: 6, height: 9 }, scenes, goals, pace: true },
])("keeps a game sound: %j", (level) => {
  for (const luck of [-0.7, 1]) {
    expect(() => checkGame(createGame(level), { runs: 3, seed: 1, maxMoves: 12, luck })).not.toThrow();
  }
});
