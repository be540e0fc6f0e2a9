import { presetNames } from "tilefall";
import { record } from "tilefall/replay";
import { describe, expect, it } from "vitest";
import { at, expectBoardShown, open, toRest } from "./support.js";

// Three swaps match in the bottom row, far from each other.
const board = "CDEFCDEFCDE/EFACEFBDEFA/AACDBBCEAAC";
const LEVEL = { preset: "matchThree", colors: 6, board, refill: false, whenStuck: "end" };
const down = (col) => [at(col, 1), at(col, 2)];
const swapDown = (col) => ({ type: "swap", from: at(col, 1), to: at(col, 2) });

function busyWith(level = LEVEL, start = {}, options = {}) {
  const table = open(level, options, start);
  table.controller.play(swapDown(2));
  table.controller.advance(50);
  return table;
}

describe("a move that is made while a turn is shown", () => {
  it("is played once the tiles are at rest, with no frame between that is not busy", () => {
    const { controller, drag } = busyWith();
    drag(...down(6));
    expect(controller.moves).toEqual([swapDown(2)]);
    const frame = toRest(controller);
    expect([controller.moves, frame.tally.score]).toEqual([[swapDown(2), swapDown(6)], 600]);
    expectBoardShown(controller, frame);
  });

  it("waits behind another that has been kept", () => {
    const { controller, drag } = busyWith();
    drag(...down(10));
    drag(...down(6));
    toRest(controller);
    expect(controller.moves).toEqual([2, 10, 6].map(swapDown));
  });

  it("can be made by clicks or by keys", () => {
    const [clicked, typed] = [busyWith(), busyWith()];
    clicked.click(at(6, 1));
    expect(clicked.controller.advance(0).selected).toEqual([at(6, 1)]);
    clicked.click(at(6, 2));
    typed.keys(...Array(6).fill("ArrowRight"), "ArrowDown", "Enter", "ArrowDown");
    for (const { controller } of [clicked, typed]) {
      toRest(controller);
      expect(controller.moves).toEqual([2, 6].map(swapDown));
    }
  });

  it.each([
    ["begins on a piece that falls", [at(1, 0), at(1, 1)]],
    ["ends on one", [at(3, 1), at(2, 1)]],
  ])("is dropped if it %s", (_, cells) => {
    const { controller, drag } = busyWith({ ...LEVEL, mustMatch: false });
    drag(...cells);
    toRest(controller);
    expect(controller.moves).toHaveLength(1);
  });

  it("is dropped if a move that comes before it takes its pieces", () => {
    const { controller, drag } = busyWith({ ...LEVEL, mustMatch: false });
    drag(...down(6));
    drag(at(5, 0), at(5, 1));
    toRest(controller);
    expect(controller.moves).toEqual([2, 6].map(swapDown));
  });

  it.each([
    ["a pause", ({ controller }) => ((controller.paused = true), (controller.paused = false))],
    ["a reset", ({ controller }) => controller.reset(controller.state, controller.moves)],
  ])("is dropped by %s", (_, interrupt) => {
    const table = busyWith();
    table.drag(...down(6));
    interrupt(table);
    toRest(table.controller);
    expect(table.controller.moves).toHaveLength(1);
  });

  it("is not even tried once the game has ended", () => {
    const tried = [];
    const { controller, drag } = busyWith({ ...LEVEL, moves: 2 }, {}, { onTurn: (move) => tried.push(move) });
    drag(...down(6));
    drag(...down(10));
    toRest(controller);
    expect(tried).toEqual([2, 6].map(swapDown));
  });

  it("follows a refused swap of the same piece", () => {
    const { controller, drag } = open(LEVEL);
    drag(at(2, 1), at(2, 0));
    controller.advance(100);
    drag(...down(2));
    toRest(controller);
    expect(controller.moves).toEqual([swapDown(2)]);
  });

  it("leaves the player's next stroke alone when its turn comes", () => {
    const { controller, drag, hold, center } = busyWith();
    drag(...down(6));
    hold(at(10, 1));
    toRest(controller);
    controller.pointerUp(...center(at(10, 2)));
    expect(controller.moves).toEqual([2, 6, 10].map(swapDown));
  });

  it("may be a booster, which is then no longer aimed", () => {
    const { controller, click } = busyWith(LEVEL, { boosters: { hammer: 2 } });
    controller.aim("hammer");
    click(at(8, 0));
    click(at(7, 0));
    toRest(controller);
    expect(controller.moves).toEqual([swapDown(2), { type: "booster", name: "hammer", at: at(8, 0) }]);
  });

  it("shows its dragged line where the pointer has it, beside the turn, until it is played", () => {
    const { controller, hold, center } = open({ ...LEVEL, input: "shift", mustMatch: false });
    const { key } = controller.advance(0).sprites.find(({ x, y }) => x === 8 && y === 0);
    const yOf = ({ sprites }) => sprites.find((sprite) => sprite.key === key).y;
    controller.play({ type: "shift", axis: "column", index: 2, by: 1 });
    hold(at(8, 0), at(8, 0.8));
    const dragging = controller.advance(50);
    expect(yOf(dragging)).toBeCloseTo(0.8);
    expect(dragging.sprites.some(({ x, y }) => x === 2 && !Number.isInteger(y))).toBe(true);
    controller.pointerUp(...center(at(8, 0.8)));
    for (let frame = controller.advance(0); frame.busy; frame = controller.advance(16))
      expect(yOf(frame)).toBeGreaterThan(0.79);
    expect(controller.moves.at(-1)).toEqual({ type: "shift", axis: "column", index: 8, by: 1 });
  });
});

it.each(presetNames)("shows each sprite once in %s, and ends on the board, for a player who never waits", (preset) => {
  const { game, controller, before, drag, hold } = open({ preset }, {}, {});
  let seed = 7;
  const below = (count) => (seed = (seed * 48271) % 2147483647) % count;
  for (let stroke = 0; stroke < 150; stroke++) {
    const from = at(below(before.board.width), below(before.board.height));
    const cells = [from, at(from.col + below(3) - 1, from.row + below(3) - 1)];
    const hint = game.hint(controller.state);
    if (!controller.busy && hint) controller.play(hint);
    hold(...cells);
    const keys = controller.advance(below(60)).sprites.map(({ key }) => key);
    expect(new Set(keys).size).toBe(keys.length);
    controller.pointerCancel();
    drag(...cells);
    controller.advance(below(200));
  }
  controller.paused = true;
  expectBoardShown(controller, toRest(controller));
  expect(record(game, "controller", controller.moves).score).toBe(controller.state.score);
});
