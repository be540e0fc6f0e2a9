import { createGame, parseBoard, place, shiftColumnWrap, shiftRowWrap } from "tilefall";
import { dragSprites, endDrag, moveDrag, startDrag } from "tilefall/gestures";
import { describe, expect, it } from "vitest";
import { at, atRest, failure, sorted } from "../timeline/support.js";

const dragged = (...points) => points.reduce((drag, [dx, dy]) => moveDrag(drag, dx, dy, 40), startDrag(at(1, 0)));

it("has no axis within 5 px, and then takes the longer one, or the row on a tie", () => {
  expect(dragged([-4, 3])).toEqual({ at: at(1, 0), axis: null, offset: 0 });
  expect([dragged([-4, 4]), dragged([4, -5])].map(({ axis }) => axis)).toEqual(["row", "column"]);
});

it("keeps its axis, even back at the start", () => {
  expect(dragged([0, 8], [400, -20])).toMatchObject({ axis: "column", offset: -0.5 });
  expect(dragged([8, 0], [-0, 1])).toMatchObject({ axis: "row", offset: 0 });
});

it("snaps to the nearest tile, halves away from zero", () => {
  expect([-60, -20, -19, 2, 19, 20, 99].map((dx) => endDrag(dragged([dx, 0]))?.by)).toEqual([
    -2,
    -1,
    undefined,
    undefined,
    undefined,
    1,
    2,
  ]);
  expect(endDrag(dragged([0, 80]))).toEqual({ type: "shift", axis: "column", index: 1, by: 2 });
});

describe("sprites", () => {
  const shown = (board, drag) => dragSprites(board, drag).map(({ tile, x, alpha }) => [tile.color, x, alpha]);

  it("follow the pointer, with a ghost for the tile that wraps", () => {
    expect(shown(parseBoard("ABC/D.."), dragged([-10, 0]))).toEqual([
      [0, 2.75, 0.25],
      [0, -0.25, 0.75],
      [1, 0.75, 1],
      [2, 1.75, 1],
      [3, 0, 1],
    ]);
  });

  it("jump holes, and wrap at the ends of the line", () => {
    expect(shown(parseBoard("#A#B#"), dragged([20, 0]))).toEqual([
      [0, 2, 1],
      [1, 3.5, 0.5],
      [1, 0.5, 0.5],
    ]);
  });

  it("are the shifted board at every whole number of tiles", () => {
    const board = place(
      parseBoard("AB#C.D/EFGHIJ/K#LMNO/PQRSTU"),
      at(1, 0),
      { kind: "jelly", color: null },
      "floor",
    ).board;
    for (const by of [-11, -5, -2, -1, 0, 1, 3, 5, 1002]) {
      expect(sorted(dragSprites(board, dragged([40 * by, 0])))).toEqual(atRest(shiftRowWrap(board, 0, by).board));
      expect(sorted(dragSprites(board, dragged([0, 40 * by])))).toEqual(atRest(shiftColumnWrap(board, 1, by).board));
    }
  });

  it.each([
    [{ kind: "lock", color: null }, "cover"],
    [{ kind: "stone", color: null, fixed: true }, "piece"],
  ])("stay still in a line with %j", (tile, layer) => {
    const { board } = place(parseBoard("ABC/DEF"), at(2, 0), tile, layer);
    expect(sorted(dragSprites(board, dragged([30, 0])))).toEqual(atRest(board));
    expect(sorted(dragSprites(board, dragged([0, 30])))).not.toEqual(atRest(board));
  });

  it("stay still in every line that a big tile lies across", () => {
    const legend = { x: { kind: "icing", size: { width: 2, height: 2 } } };
    const layers = [{ rows: [".....", "x....", ".....", ".....", "....."], legend }];
    const { board } = createGame({ preset: "dragMatch", board: { width: 5, height: 5 }, layers }).start(1);
    const lines = [dragged([0, 30]), moveDrag(startDrag(at(3, 2)), 30, 0, 40)];
    for (const drag of lines) expect(sorted(dragSprites(board, drag))).toEqual(atRest(board));
  });
});

it("refuses what is not a drag", () => {
  expect(failure(() => startDrag(undefined))).toContain("bad-argument: at");
  expect(failure(() => endDrag(null))).toContain("bad-argument: drag");
  expect(failure(() => moveDrag(at(0, 0), 1, 1, 40))).toContain("bad-argument: drag");
  expect(failure(() => dragged([1, Infinity]))).toContain("bad-argument: dy");
});
