import { createGame } from "tilefall";
import { describe, expect, it } from "vitest";
import { layersOf, scene } from "../support/scene.js";
import { at, booster, drop, hammer, resign, rotate, shift, swapOf, tap, thrownBy, tick } from "../support/words.js";

const level = {
  preset: "matchThree",
  board: "AABA#/CDEC./BCDBC",
  layers: layersOf("...../...../ls..."),
  refill: false,
};
const { game, state, play, reject } = scene(level, { boosters: { hammer: 1, freeSwap: 1, shuffle: 0 } });

describe("a rejected move", () => {
  const rejections = [
    ["bad-move", "no move at all", undefined],
    ["bad-move", "null", null],
    ["bad-move", "a string", "swap"],
    ["bad-move", "an unknown type", { type: "constructor" }],
    ["bad-move", "a swap with one cell", { type: "swap", from: at(0, 0) }],
    ["bad-move", "a cell that is no integer, even off the board", swapOf(at(-9, 0), at(0.5, 0))],
    ["bad-move", "a cell written as strings", swapOf(at("2", "0"), at(3, 0))],
    ["bad-move", "a getter that throws", Object.defineProperty({}, "type", { get: () => JSON.parse("{") })],
    ...[
      tap(0, 0),
      shift("row", 0, 1),
      rotate(0, 0, "cw"),
      drop(0),
      tick(1),
      { type: "steer", by: 1 },
      { type: "spin", direction: "cw" },
    ].map((move) => ["bad-move", `a ${move.type} in a swap game`, move]),
    ["bad-move", "an unknown booster", booster("toString")],
    ["bad-move", "an unknown custom move", { type: "custom", name: "jump" }],
    ["bad-move", "a hammer with no cell", booster("hammer")],
    ["none-left", "a booster that has run out", booster("shuffle")],
    ["off-board", "a cell off the board, even a far one", swapOf(at(0, 0), at(9, 9))],
    ["off-board", "a hammer off the board", hammer(-1, 0)],
    ["not-adjacent", "a diagonal", swapOf(at(0, 0), at(1, 1))],
    ["not-adjacent", "a cell and itself", swapOf(at(0, 0), at(0, 0))],
    ["not-adjacent", "a far cell, even a hole", swapOf(at(0, 0), at(4, 0))],
    ["not-adjacent", "the two ends of neighboring rows", swapOf(at(4, 1), at(0, 2))],
    ["not-adjacent", "a free swap of far cells", booster("freeSwap", { at: at(0, 0), to: at(2, 0) })],
    ["blocked", "a hole", swapOf(at(3, 0), at(4, 0))],
    ["blocked", "an empty cell", swapOf(at(3, 1), at(4, 1))],
    ["blocked", "a locked piece", swapOf(at(0, 2), at(0, 1))],
    ["blocked", "a fixed piece", swapOf(at(1, 1), at(1, 2))],
    ["blocked", "a hammer on a hole", hammer(4, 0)],
    ["blocked", "a free swap of a locked piece", booster("freeSwap", { at: at(0, 1), to: at(0, 2) })],
  ];

  it.each(rejections)("is %s for %s, with the very same state, no events and no preview", (reason, _, move) => {
    const turn = game.play(state, move);
    expect(turn).toStrictEqual({ ok: false, reason, state, events: [] });
    expect(turn.state).toBe(state);
    expect(game.preview(state, move)).toEqual([]);
  });

  it("is game-over for all of those once the game has ended", () => {
    const ended = play(resign).state;
    for (const move of [resign, ...rejections.map((each) => each[2])])
      expect(game.play(ended, move).reason).toBe("game-over");
    expect([game.legalMoves(ended), game.hint(ended)]).toEqual([[], undefined]);
  });

  it("is none-left before it is off-board", () => {
    expect(scene(level, { boosters: {} }).reject(hammer(9, 9))).toBe("none-left");
  });

  it("is no-match for a swap that matches nothing, which goes there and back and costs nothing", () => {
    const [a, b] = [at(0, 0), at(0, 1)];
    const turn = game.play(state, swapOf(a, b));
    expect(turn.reason).toBe("no-match");
    expect(turn.state).toBe(state);
    expect(turn.events).toMatchObject([
      { type: "moved", step: 0, wave: 0, from: a, to: b, cause: "swap" },
      { type: "moved", step: 0, wave: 0, from: b, to: a, cause: "swap" },
      { type: "moved", step: 1, wave: 0, cause: "revert" },
      { type: "moved", step: 1, wave: 0, cause: "revert" },
    ]);
    expect(reject(swapOf(at(0, 0), at(1, 0)))).toBe("no-match");
  });
});

describe("a wrong call", () => {
  it.each([
    ["bad-argument", "no seed", () => game.start()],
    ["bad-argument", "a negative count of boosters", () => game.start(1, { boosters: { hammer: -1 } })],
    ["bad-argument", "an unknown booster", () => game.start(1, { boosters: { hamer: 1 } })],
    ["bad-argument", "no state", () => game.legalMoves(undefined)],
    ["bad-argument", "a turn in place of its state", () => game.hint(play(resign))],
    ["bad-state", "a move on a state with no generator", () => game.play({ ...state, rng: undefined }, resign)],
    ["bad-state", "a state of another level", () => game.play(createGame({ preset: "twist" }).start(1), resign)],
  ])("throws %s for %s", (code, _, call) => {
    expect(thrownBy(call).code).toBe(code);
  });
});
