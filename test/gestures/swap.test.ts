import { selectTile, swipeTile } from "tilefall/gestures";
import { expect, it } from "vitest";
import { at, failure } from "../timeline/support.js";

const home = at(3, 3);
const swapWith = (to) => ({ type: "swap", from: home, to });

it("selects on the first click and deselects on the second", () => {
  expect(selectTile(null, home)).toStrictEqual({ selected: home });
  expect(selectTile(home, at(3, 3))).toStrictEqual({ selected: null });
});

it.each([at(2, 3), at(4, 3), at(3, 2), at(3, 4)])("swaps with the neighbor %j", (cell) => {
  expect(selectTile(home, cell)).toStrictEqual({ selected: null, move: swapWith(cell) });
});

it.each([at(4, 4), at(5, 3), at(0, 0)])("moves the selection to %j", (cell) => {
  expect(selectTile(home, cell)).toStrictEqual({ selected: cell });
});

it("puts nothing but col and row in a move", () => {
  expect(selectTile({ ...home, view: {} }, { ...at(3, 4), view: {} }).move).toStrictEqual(swapWith(at(3, 4)));
});

it.each([
  [19, -19, undefined],
  [20, 0, at(4, 3)],
  [-500, 100, at(2, 3)],
  [10, -25, at(3, 2)],
  [-24, 25, at(3, 4)],
  [30, 30, at(4, 3)],
])("reads a swipe of %d, %d px over 60 px tiles", (dx, dy, to) => {
  expect(swipeTile(home, dx, dy, 60)).toStrictEqual(to && swapWith(to));
});

it("refuses what is not a cell or a length", () => {
  expect(failure(() => selectTile(null, at(1.5, 0)))).toContain("bad-argument: clicked");
  expect(failure(() => selectTile({ x: 1, y: 1 }, home))).toContain("bad-argument: selected");
  expect(failure(() => swipeTile(home, NaN, 0, 60))).toContain("bad-argument: dx");
  expect(failure(() => swipeTile(home, 1, 0, 0))).toContain("bad-argument: tileSize");
});
