import { createGame } from "tilefall";
import { createController } from "tilefall/controller";
import { describe, expect, it } from "vitest";
import { lifeline } from "../support/lifeline.js";
import { at, expectBoardShown, open, toRest } from "./support.js";

describe("swapping", () => {
  const level = { preset: "matchThree", mustMatch: false };
  const swap = (from, to) => ({ type: "swap", from, to });

  it("takes two clicks, a swipe, or keys", () => {
    const [a, b] = [at(1, 0), at(1, 1)];
    for (const gesture of [
      ({ click }) => [click(a), click(b)],
      ({ drag }) => drag(a, at(1.1, 0.4)),
      ({ controller, center }) => [controller.pointerDown(...center(a)), controller.pointerUp(...center(b))],
      ({ keys }) => keys("ArrowRight", "Enter", "ArrowDown"),
    ]) {
      const table = open(level);
      gesture(table);
      expect(table.controller.moves).toEqual([swap(a, b)]);
      expect(table.controller.advance(0).selected).toEqual([]);
    }
  });

  it("swipes the tile under the pointer, although its neighbor is selected", () => {
    const { controller, click, drag } = open(level);
    click(at(1, 1));
    drag(at(2, 1), at(2, 2));
    expect(controller.moves).toEqual([swap(at(2, 1), at(2, 2))]);
  });

  it("makes one swap of a long swipe, even with no animation", () => {
    const { controller, drag } = open(level, { speed: 0 });
    drag(at(0, 0), at(1, 0), at(2, 0), at(0, 0));
    expect(controller.moves).toHaveLength(1);
    expect(controller.advance(0).selected).toEqual([]);
  });

  it("keeps a selection when the finger leaves, and drops it on Escape", () => {
    const { controller, click, keys } = open(level);
    click(at(1, 1));
    controller.pointerCancel();
    expect(controller.advance(0).selected).toEqual([at(1, 1)]);
    keys("Escape");
    expect(controller.advance(0).selected).toEqual([]);
  });
});

describe("tapping", () => {
  const level = { preset: "sameGame", board: "AAB/CBC/BCC" };

  it("previews the group under the pointer or the cursor, but not under a finger that has lifted", () => {
    const { controller, center, click, keys } = open(level);
    controller.pointerMove(...center(at(1, 0)));
    expect(controller.advance(0).preview).toEqual([at(0, 0), at(1, 0)]);
    click(at(0, 1));
    expect(controller.advance(0).preview).toEqual([]);
    keys("ArrowDown", "ArrowRight");
    expect(controller.advance(0)).toMatchObject({ cursor: [at(1, 2)], preview: [at(2, 1), at(1, 2), at(2, 2)] });
  });

  it("is called off by letting go on another cell, and is not repeated by a key that is held", () => {
    const { controller, drag, keys, click } = open(level);
    drag(at(0, 0), at(1, 0));
    keys({ key: "Enter", repeat: true }, { key: "Enter", ctrlKey: true });
    expect(controller.moves).toEqual([]);
    click(at(1, 0));
    expect(controller.moves).toEqual([{ type: "tap", at: at(1, 0) }]);
  });
});

describe("shifting", () => {
  const level = { preset: "dragMatch", mustMatch: false };
  const shift = (by) => [{ type: "shift", axis: "row", index: 0, by }];

  it("follows the pointer past the edge of the board, and plays on release", () => {
    const { controller, hold, center } = open(level);
    hold(at(1, 0), at(1.5, 0), at(-1.25, -3));
    expect(controller.advance(16).sprites.some(({ x, y }) => y === 0 && x === 1.75)).toBe(true);
    expect(controller.moves).toEqual([]);
    controller.pointerUp(...center(at(-1.25, -3)));
    expect(controller.moves).toEqual(shift(-2));
  });

  it("takes two clicks, or keys", () => {
    const [byClicks, byKeys] = [open(level), open(level)];
    byClicks.click(at(0, 0));
    byClicks.click(at(2, 0));
    byKeys.keys("Enter", "ArrowRight", "ArrowRight", "Enter");
    expect([byClicks.controller.moves, byKeys.controller.moves]).toEqual([shift(2), shift(2)]);
  });

  it.each([
    ["the pointer is canceled", (controller) => controller.pointerCancel()],
    ["the game is paused", (controller) => (controller.paused = true)],
    ["a key is pressed", (controller) => controller.keyDown({ key: "ArrowLeft" })],
  ])("glides home when %s", (_, interrupt) => {
    const { controller, hold, center } = open(level);
    hold(at(0, 0), at(2, 0));
    interrupt(controller);
    expect(controller.busy).toBe(true);
    expectBoardShown(controller, toRest(controller));
    controller.pointerUp(...center(at(2, 0)));
    expect(controller.moves).toEqual([]);
  });
});

it("turns the four tiles around the nearest corner, either way", () => {
  const { controller, center, click, keys } = open({ preset: "twist", mustMatch: false }, { speed: 0 });
  controller.pointerMove(...center(at(1.6, 0.4)));
  expect(controller.advance(0).cursor).toEqual([at(1, 0), at(2, 0), at(1, 1), at(2, 1)]);
  click(at(1.6, 0.4));
  controller.pointerDown(...center(at(1.4, 0.6)));
  controller.pointerUp(...center(at(1.4, 0.6)), true);
  keys({ key: "Enter", shiftKey: true }, "x", "Z");
  expect(controller.moves).toEqual(
    ["cw", "ccw", "ccw", "cw", "ccw"].map((direction) => ({ type: "rotate", at: at(1, 0), direction })),
  );
});

describe("dropping", () => {
  const types = ({ moves }) => [...new Set(moves.map(({ type }) => type))];

  it("spins by a click on the piece, steers by one beside it, and drops by one below it", () => {
    const { controller, before, click } = open({ preset: "quadDrop" }, { speed: 0 });
    click(before.piece);
    click(at(0, 5));
    expect(controller.state.piece.col).toBe(0);
    click(at(0, 5));
    expect(types(controller)).toEqual(["spin", "steer", "drop"]);
  });

  it("steers by a drag, which may leave the board", () => {
    const { controller, before, drag } = open({ preset: "quadDrop" });
    drag(before.piece, at(before.piece.col - 1, 0), at(-4, -2));
    expect([controller.state.piece.col, types(controller)]).toEqual([0, ["steer"]]);
  });

  it("takes keys while tiles move, and with a clock the pointer too", () => {
    for (const [preset, played] of [
      ["quadDrop", ["drop", "spin"]],
      ["sweep", ["drop", "spin", "steer"]],
    ]) {
      const { controller, click, keys } = open({ preset });
      expect(keys(" ", "X", "q")).toEqual([true, true, false]);
      click(at(0, 5));
      expect(types(controller)).toEqual(played);
    }
  });
});

describe("aiming a booster", () => {
  const start = { boosters: { hammer: 1, freeSwap: 1, shuffle: 1 } };

  it("picks its cells, and then gives the board back", () => {
    const { controller, click, drag } = open({ preset: "matchThree" }, { speed: 0 }, start);
    controller.aim("hammer");
    click(at(2, 2));
    controller.aim("freeSwap");
    drag(at(0, 0), at(1, 0));
    expect(controller.moves).toEqual([
      { type: "booster", name: "hammer", at: at(2, 2) },
      { type: "booster", name: "freeSwap", at: at(0, 0), to: at(1, 0) },
    ]);
    expect(controller.aiming).toBe(null);
  });

  it("picks the cell of one that rescues a game which is out of moves", () => {
    const game = createGame({ preset: "saga", moves: 1, target: 1e6 }, [lifeline]);
    const start = game.start(1, { boosters: { lifeline: 1 } });
    const controller = createController(game, game.play(start, game.hint(start)).state, { tileSize: 50 });
    controller.aim("lifeline");
    controller.keyDown({ key: "Enter" });
    expect(controller.moves).toEqual([{ type: "booster", name: "lifeline", at: at(0, 0) }]);
  });

  it("is called off by Escape, and refuses one that needs no cell", () => {
    const { controller, keys } = open({ preset: "matchThree" }, {}, start);
    controller.aim("hammer");
    expect(() => controller.aim("shuffle")).toThrow(/a booster that needs a cell/);
    expect(controller.aiming).toBe("hammer");
    keys("Escape");
    expect(controller.aiming).toBe(null);
  });
});
