import { parseBoard } from "tilefall";
import { cellAt, quadAt } from "tilefall/gestures";
import { expect, it } from "vitest";
import { at, failure } from "../timeline/support.js";

const board = parseBoard("AB.D/ABCD/ABC#");

it.each([
  [-0, 0, at(0, 0), at(0, 0)],
  [49.9, 50, at(0, 1), at(0, 0)],
  [74, 76, at(1, 1), at(0, 1)],
  [120, 10, at(2, 0), at(1, 0)],
  [199, 60, at(3, 1), at(2, 0)],
  [160, 110, undefined, undefined],
  [-1, 10, undefined, undefined],
  [200, 10, undefined, undefined],
  [10, 150, undefined, undefined],
])("finds the cell and the quad at %d, %d px", (x, y, cell, quad) => {
  expect([cellAt(board, x, y, 50), quadAt(board, x, y, 50)]).toEqual([cell, quad]);
});

it("finds no quad on a board of one row", () => {
  expect(quadAt(parseBoard("ABC"), 10, 10, 50)).toBeUndefined();
});

it("refuses what is not a board or a length", () => {
  expect(failure(() => cellAt(undefined, 0, 0, 50))).toContain("bad-argument: board");
  expect(failure(() => cellAt(board, "10px", 0, 50))).toContain("bad-argument: x");
  expect(failure(() => quadAt(board, 0, 0))).toContain("bad-argument: tileSize");
});
