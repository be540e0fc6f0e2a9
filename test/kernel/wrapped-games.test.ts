import { createRequire } from "node:module";
import { createGame, findLanding, levelWarnings } from "tilefall";
import { duelMove, movesForWinRate, playDuel, playGame, simulate, solve } from "tilefall/bots";
import { createController } from "tilefall/controller";
import { createDuel, recordDuel, verifyDuel } from "tilefall/duel";
import { createHistory, play, record, redo, seek, undo, verify } from "tilefall/replay";
import { arbPlaythrough, checkGame } from "tilefall/testing";
import { describe, expect, it, vi } from "vitest";
import { GAME_FUNCTIONS } from "../../src/api/game.js";
import { followHints } from "../replay/support.js";
import { layersAt } from "../support/scene.js";
import { at, hammer, resign, thrown, tick } from "../support/words.js";

const level = { preset: "saga", moves: 80 };
const game = createGame(level);
const state = game.start(1);
const { moves } = followHints(game, 1, 2);
const run = { bot: "greedy", games: 2, seed: 1, maxMoves: 2 };

const refusing = { ...game, play: (before) => ({ ok: false, reason: "blocked", state: before, events: [] }) };
const tipping = {
  ...game,
  play(before, move) {
    if (move.type === "tip") return { ok: true, state: { ...before, score: before.score + move.points }, events: [] };
    const turn = game.play(before, move);
    return turn.ok ? { ...turn, state: { ...turn.state, score: turn.state.score + 1 } } : turn;
  },
};
const equipping = { ...game, start: (seed, options) => game.start(seed, { boosters: { hammer: 1 }, ...options }) };
const playedOn = (wrapper, list) => list.reduce((now, move) => wrapper.play(now, move).state, wrapper.start(1));

describe("a replay of a wrapped game", () => {
  it("has only the moves that its play accepts", () => {
    expect(verify(refusing, 1, record(game, 1, moves))).toEqual({ ok: false, reason: "illegal-move", index: 0 });
    expect(() => record(refusing, 1, moves)).toThrow(thrown("illegal-move", /blocked/));
  });

  it("has the result of its play, and moves that only it knows", () => {
    const list = [moves[0], { type: "tip", points: 7 }];
    const replay = record(tipping, 1, list);
    expect(replay).toMatchObject({ moves: list, score: game.play(state, moves[0]).state.score + 8 });
    expect(verify(tipping, 1, replay)).toEqual({ ok: true, state: playedOn(tipping, list) });
    expect(verify(game, 1, replay).reason).toBe("illegal-move");
  });

  it("is dealt by its start", () => {
    const both = { ...equipping, play: tipping.play };
    for (const wrapper of [equipping, both])
      expect(verify(wrapper, 1, record(wrapper, 1, [hammer(0, 0)])).ok).toBe(true);
  });

  it.each([null, 5, { type: "swap" }, tick(1e9)])("spares its play the malformed move %j", (move) => {
    const spy = vi.fn(game.play);
    const replay = { ...record(game, 1, []), moves: [move] };
    expect(verify({ ...game, play: spy }, 1, replay).reason).toBe("illegal-move");
    expect(spy).not.toHaveBeenCalled();
  });

  it("obeys a play that is a proxy of the game's own, or was put into the game itself", () => {
    const proxied = { ...game, play: new Proxy(game.play, { apply: (_, __, [before]) => refusing.play(before) }) };
    const patched = Object.assign(createGame(level), { play: refusing.play });
    for (const wrapper of [proxied, patched]) expect(verify(wrapper, 1, record(game, 1, moves)).ok).toBe(false);
  });
});

describe("a history of a wrapped game", () => {
  const forwarded = GAME_FUNCTIONS.map((name) => [name, (...given) => tipping[name](...given)]);

  it.each([
    ["play", tipping],
    ["start", equipping],
    ["every function", { ...game, ...Object.fromEntries(forwarded) }],
  ])("goes back and forth by its %s", (_, wrapper) => {
    const { moves, states } = followHints(wrapper, 1, 60);
    const end = seek(wrapper, createHistory(wrapper, 1, { moves }), 60);
    expect(end.state).toEqual(states[60]);
    expect(undo(wrapper, end).state).toEqual(states[59]);
    expect(seek(wrapper, end, 3).state).toEqual(states[3]);
  });
});

describe("a duel in a wrapped game", () => {
  const duelIn = (wrapper) => createDuel(wrapper, { boards: "shared" });

  it.each([moves[0], resign])("asks its play about %j", (move) => {
    const duel = duelIn(refusing);
    expect(duel.play(duel.start(1), 0, move).reason).toBe("blocked");
    expect(verifyDuel(duel, 1, recordDuel(duelIn(game), 1, [{ player: 0, move }])).reason).toBe("illegal-move");
  });

  it("is dealt by its start", () => {
    expect(duelIn(equipping).start(1).games).toEqual([equipping.start(1)]);
  });

  it("leaves a tick to its play where the game has no time", () => {
    const duel = duelIn(tipping);
    expect(duel.play(duel.start(1), 0, tick(5)).reason).toBe("bad-move");
  });

  it("is played by bots of your own, and by no built-in one", () => {
    const duel = duelIn(tipping);
    const hinted = (visible, _, given) => given.hint(visible);
    const played = playDuel(duel, { bots: [hinted, hinted], seed: 1, maxMoves: 2 });
    expect(played.state.games).toEqual([followHints(tipping, 1, 2).states[2]]);
    expect(() => playDuel(duel, { bots: [hinted, "greedy"], seed: 1 })).toThrow(thrown("bad-argument", /veto/));
    expect(() => duelMove(duel, duel.start(1), 0, run)).toThrow(thrown("bad-argument", /veto/));
  });
});

describe("the controller of a wrapped game", () => {
  const board = "CDEFC/EFADE/AABFC/CDECD/EFCEF";
  const poking = { name: "poking", inputs: { poke: { moves: () => [{ cells: [at(1, 1)] }], make: () => {} } } };

  it.each([
    ["tap", createGame({ preset: "rockets", colors: 6, board, layers: layersAt(board, { "11": "rocketRow" }) })],
    ["input", createGame({ preset: "matchThree", input: "poke", mustMatch: false }, [poking])],
  ])("calls its play once for a %s, and never to try one out", (type, inner) => {
    const spy = vi.fn(inner.play);
    const controller = createController({ ...inner, play: spy }, inner.start(1), { tileSize: 10 });
    controller.pointerMove(15, 15);
    controller.advance(16);
    controller.pointerDown(15, 15);
    controller.pointerUp(15, 15);
    expect(spy.mock.calls.map(([, move]) => move.type)).toEqual([type]);
  });
});

describe("bots", () => {
  const searches = [
    (given) => simulate(given, run),
    (given) => playGame(given, run),
    (given) => movesForWinRate(given, 0.5, run),
    (given) => solve(given, state, { nodes: 20 }),
  ];

  it.each(["play", "legalMoves"])("refuse a game with a %s of its own, and say what to do", (name) => {
    const wrapper = { ...game, [name]: (...given) => game[name](...given) };
    for (const search of searches) expect(() => search(wrapper)).toThrow(thrown("bad-argument", `${name} .*veto`));
  });

  it("refuse a start of its own only where they deal", () => {
    expect(() => simulate(equipping, run)).toThrow(thrown("bad-argument", /start options/));
    expect(solve(equipping, state, { nodes: 20 })).toEqual(solve(game, state, { nodes: 20 }));
  });

  const reactive = (value) =>
    new Proxy(value, {
      get: (target, key) =>
        typeof target[key] === "object" && !Object.isFrozen(target[key]) ? reactive(target[key]) : target[key],
    });

  it.each([
    ["spread", { ...game }],
    ["given another hint", { ...game, hint: () => undefined }],
    ["behind a proxy", reactive(game)],
    ["from the CommonJS build", createRequire(import.meta.url)("../../dist/index.cjs").createGame(level)],
  ])("play a game that is only %s", (_, same) => {
    for (const search of searches) expect(search(same)).toEqual(search(game));
  });
});

describe("what is no game", () => {
  const duel = createDuel(game, { boards: "shared" });
  const history = createHistory(game, 1);
  const others = { null: null, empty: {}, level, state, duel, play: { play: game.play }, start: { start: game.start } };

  it.each(Object.entries(others))("is bad-argument everywhere: %s", (_, none) => {
    const refusal = thrown("bad-argument", /^game must be a game/);
    for (const call of [
      () => createController(none, state, { tileSize: 1 }),
      () => levelWarnings(none),
      () => findLanding(none, state),
      () => record(none, 1, []),
      () => createHistory(none, 1),
      () => play(none, history, resign),
      () => redo(none, history),
      () => createDuel(none, { boards: "shared" }),
      () => recordDuel({ ...duel, game: none }, 1, []),
      () => simulate(none, run),
      () => playGame(none, run),
      () => movesForWinRate(none, 0.5, run),
      () => solve(none, state, { nodes: 1 }),
      () => checkGame(none),
      () => arbPlaythrough(none),
    ]) {
      expect(call).toThrow(refusal);
    }
    expect(verify(none, 1, null)).toEqual({ ok: false, reason: "game-error", error: refusal });
  });
});

it("looks for a level's warnings without a call of a wrapper's start, which may log it", () => {
  const start = vi.fn(game.start);
  expect([levelWarnings({ ...game, start }), start.mock.calls]).toEqual([[], []]);
});
