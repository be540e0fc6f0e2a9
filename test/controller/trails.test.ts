import { createGame, tileAt } from "tilefall";
import { createController } from "tilefall/controller";
import { describe, expect, it } from "vitest";
import hexicLevel from "../../examples/mechanics/hexic.json";
import { hexic } from "../../examples/mechanics/hexic.js";
import { cells, swapOf } from "../support/words.js";
import { at, expectBoardShown, open, TILE, toRest } from "./support.js";

const still = { refill: false, whenStuck: "end" };

describe("a link", () => {
  const dots = (fields = {}) => open({ preset: "link", board: "AAAB/AACA/BCBD", ...still, ...fields });

  it("grows under the pointer, shows what it would clear, and shrinks when the pointer goes back", () => {
    const { controller, hold, center } = dots();
    hold(...cells("00 10 20"));
    expect(controller.advance(0)).toMatchObject({ selected: cells("00 10 20"), preview: cells("00 10 20") });
    controller.pointerMove(...center(at(1, 0)));
    expect(controller.advance(0).selected).toEqual(cells("00 10"));
    controller.pointerUp(...center(at(0, 0)));
    expect([controller.moves, controller.advance(0).selected]).toEqual([[], []]);
  });

  it("passes over other colors, skips no cell under a quick pointer, and stops at a loop", () => {
    const play = (text) => {
      const { controller, drag } = dots();
      drag(...cells(text));
      return controller.moves[0].cells;
    };
    expect(["00 30 31", "10 11 01 00 10 20"].map(play)).toEqual([cells("00 10 20"), cells("10 11 01 00 10")]);
  });

  it("takes a corner, where it may, without the cell that the pointer grazes", () => {
    const { controller, drag } = dots({ match: { group: 2, diagonal: true } });
    drag(at(0, 0), at(0.55, 0.4), at(1, 1));
    expect(controller.moves).toEqual([{ type: "link", cells: cells("00 11") }]);
  });

  it("is made by clicks, and by keys", () => {
    const [mouse, keyboard] = [dots(), dots()];
    for (const cell of cells("31 00 10 11 11")) mouse.click(cell);
    keyboard.keys("Enter", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft", "ArrowDown", "Enter");
    for (const { controller } of [mouse, keyboard])
      expect(controller.moves).toEqual([{ type: "link", cells: cells("00 10 11") }]);
  });
});

describe("a path", () => {
  const orbs = (fields = {}) => open({ preset: "orbs", board: "ABC/DEF/BCA", ...still, ...fields });
  const placeOf = (frame, board, cell) => frame.sprites.find(({ tile }) => tile.id === tileAt(board, cell).id);

  it("carries its piece above the others, which take the places that it leaves", () => {
    const { controller, hold, before } = orbs();
    hold(at(0, 0), at(1, 0), at(1, 1), at(1.2, 1));
    const frame = controller.advance(0);
    expect(frame.sprites.at(-1)).toMatchObject({ tile: tileAt(before.board, at(0, 0)), x: expect.closeTo(1.2), y: 1 });
    expect(cells("10 11").map((cell) => placeOf(frame, before.board, cell))).toMatchObject([
      { x: 0, y: 0 },
      { x: 1, y: 0 },
    ]);
  });

  it("is not shown a second time on release, although its events all come", () => {
    const { game, before, controller, drag } = orbs();
    drag(...cells("00 10 20 21 11 01"));
    const frame = toRest(controller);
    expect(frame.ms).toBeLessThan(100);
    expect(frame.events).toEqual(game.play(before, controller.moves[0]).events);
    expectBoardShown(controller, frame);
  });

  it("follows a pointer that jumps or leaves the board, and goes around a wall", () => {
    const { controller, drag } = orbs({ walls: [{ from: at(0, 0), to: at(1, 0) }] });
    drag(at(0, 0), at(9, 1));
    expect(controller.moves).toEqual([{ type: "path", cells: cells("00 01 11 21") }]);
  });

  it("goes back when it is called off, or refused", () => {
    const [cancelled, refused] = [orbs(), orbs({ board: "ABC/ADA/BCD", mustMatch: true })];
    cancelled.hold(at(0, 0), at(2, 0));
    cancelled.controller.pointerCancel();
    refused.drag(at(2, 0), at(1, 0));
    for (const { controller } of [cancelled, refused]) {
      expect([controller.busy, controller.moves]).toEqual([true, []]);
      expectBoardShown(controller, toRest(controller));
    }
  });

  it("goes back only once when it is refused", () => {
    const { controller, drag, before } = orbs({ board: "ABC/ADA/BCD", mustMatch: true });
    drag(at(2, 0), at(1, 0));
    const xs = Array.from({ length: 60 }, () => placeOf(controller.advance(8), before.board, at(2, 0)).x);
    expect([xs[0] < 2, xs.at(-1)]).toEqual([true, 2]);
    expect(xs).toEqual([...xs].sort((a, b) => a - b));
  });
});

describe("a slide", () => {
  it("is a swipe sideways, or two clicks in a row, and the new row rises with the rest", () => {
    const { controller, drag, click } = open({ preset: "panels", board: ".../.../A.B", rise: { every: 2 } });
    drag(at(0, 2), at(0, 1));
    drag(at(0, 2), at(1, 2));
    toRest(controller);
    for (const cell of cells("21 22 12")) click(cell);
    expect(controller.moves).toEqual([swapOf(at(0, 2), at(1, 2)), swapOf(at(2, 2), at(1, 2))]);
    const rows = new Set(controller.advance(160 + 110).sprites.map(({ y }) => y));
    expect([...rows].sort()).toEqual([1.5, 2.5]);
    expectBoardShown(controller, toRest(controller));
  });
});

describe("a user's input", () => {
  function seat(level, mechanic) {
    const game = createGame(level, [mechanic]);
    const controller = createController(game, game.start(1), { tileSize: TILE });
    const center = (cell) => Object.values(controller.layout.place(cell)).map((figure) => (figure + 0.5) * TILE);
    const drag = (trail, secondary = false) => {
      controller.pointerDown(...center(trail[0]));
      for (const cell of trail) controller.pointerMove(...center(cell));
      controller.pointerUp(...center(trail.at(-1)), secondary);
    };
    return { controller, drag, hint: game.hint(controller.state) };
  }

  it("is played by a drag through its cells, or by a click on each", () => {
    const [dragged, clicked] = [seat(hexicLevel, hexic), seat(hexicLevel, hexic)];
    dragged.drag(dragged.hint.cells);
    for (const cell of clicked.hint.cells) clicked.drag([cell]);
    for (const { controller, hint } of [dragged, clicked]) expect(controller.moves).toEqual([hint]);
  });

  it.each(["place", "shoot"])("is played as any other if it is named %s, and has no tray", (input) => {
    const own = { moves: () => [{ cells: cells("00 10") }], make: () => {} };
    const level = { preset: "matchThree", input, mustMatch: false };
    const { controller, drag, hint } = seat(level, { name: "own", inputs: { [input]: own } });
    drag(hint.cells);
    expect([controller.moves, controller.layout.tray]).toEqual([[hint], null]);
  });

  it("takes its cells in any order, and the second of two alike by the other button", () => {
    const moves = () => ["up", "down"].map((data) => ({ cells: cells("00 10"), data }));
    const level = { preset: "matchThree", input: "own", mustMatch: false };
    const { controller, drag } = seat(level, { name: "own", inputs: { own: { moves, make: () => {} } } });
    drag(cells("10 00"));
    drag(cells("00"));
    drag(cells("10"), true);
    expect(controller.moves.map(({ data }) => data)).toEqual(["up", "down"]);
  });

  it("takes a drag over other cells as a move from its first cell to its last", () => {
    const own = { moves: () => [{ cells: cells("00 31") }], make: () => {} };
    const level = { preset: "matchThree", input: "own", mustMatch: false };
    const { controller, drag } = seat(level, { name: "own", inputs: { own } });
    drag(cells("00 10 20 30 31"));
    expect(controller.moves).toEqual([{ type: "input", cells: cells("00 31") }]);
  });

  it("shows what the move under the pointer would clear", () => {
    const own = {
      moves: (view) => view.cells().map((cell) => ({ cells: [cell], data: "row" })),
      make: (context, { cells: [cell] }) => context.hit(context.line(cell, "row")),
    };
    const level = { preset: "matchThree", input: "own", board: "AB/CD" };
    const { controller } = seat(level, { name: "own", inputs: { own } });
    const previewAt = (row) => (controller.pointerMove(TILE / 2, (row + 0.5) * TILE), controller.advance(0).preview);
    expect([0, 1, 2].map(previewAt)).toEqual([cells("00 10"), cells("01 11"), []]);
  });
});
