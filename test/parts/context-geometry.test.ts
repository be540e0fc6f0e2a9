import { createGame } from "tilefall";
import { expect, it } from "vitest";

/** What a hook gets from its context, on a board with a hole at 1,1. */
function ask(question) {
  let answer;
  const game = createGame({ preset: "sameGame", board: ["AABB", "C#CD", "ABAB"] }, [
    { name: "asker", moves: { ask: { make: (context) => void (answer = question(context)) } } },
  ]);
  game.play(game.start(1), { type: "custom", name: "ask" });
  return [answer ?? []].flat().map(({ col, row }) => `${col},${row}`);
}

it("finds the cell above", () => {
  expect(ask((context) => context.above({ col: 0, row: 2 }))).toEqual(["0,1"]);
  expect(ask((context) => context.above({ col: 0, row: 0 }))).toEqual([]);
  expect(ask((context) => context.above({ col: 1, row: 2 }))).toEqual([]);
});

it("lists an area and a line in reading order, without holes or what is off the board", () => {
  expect(ask((context) => context.area({ col: 0, row: 0 }, 1))).toEqual(["0,0", "1,0", "0,1"]);
  expect(ask((context) => context.line({ col: 3, row: 1 }, "row"))).toEqual(["0,1", "2,1", "3,1"]);
  expect(ask((context) => context.line({ col: 0, row: 0 }, "column", 1))).toEqual(["0,0", "1,0", "0,1", "0,2", "1,2"]);
});

it("refuses an axis that it does not know", () => {
  expect(() => ask((context) => context.line({ col: 0, row: 0 }, "across"))).toThrow(/axis must be/);
});

it("lists the cells of each color in reading order", () => {
  expect(ask((context) => context.cellsByColor()[0])).toEqual(["0,0", "1,0", "0,2", "2,2"]);
  expect(ask((context) => context.cellsByColor()[3])).toEqual(["3,1"]);
  expect(ask((context) => context.cellsByColor()[4])).toEqual([]);
});
