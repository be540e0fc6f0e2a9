import { createGame, listTiles } from "tilefall";
import { generatePuzzle } from "tilefall/generate";
import { expect, it } from "vitest";

const small = { preset: "sameGame", board: { width: 8, height: 8 }, colors: 4 };

it.each([
  [{}],
  [{ board: { width: 15, height: 15 }, colors: 5 }],
  [{ board: { width: 5, height: 5 }, colors: 2 }],
  [{ board: { width: 7, height: 1 }, colors: 3 }],
  [{ board: ["#??#", "????", "????"], colors: 3 }],
  [{ match: { group: 3 } }],
  [{ match: { line: 3 } }],
  [{ match: { group: 2, diagonal: true }, colors: 5 }],
  [{ tiling: "hex", compress: false, colors: 5 }],
  [{ gravity: "up" }],
  [{ moves: 14 }],
  [{ preset: "collapse" }],
  [{ preset: "blast", refill: false }],
])("fills a board with every color, and its moves clear it: %j", (fields) => {
  const { level, moves } = generatePuzzle({ ...small, ...fields }, "puzzle");
  const game = createGame(level);
  const first = game.start(1);
  expect(level.board.join("")).toMatch(/^[A-Z#]+$/);
  expect(new Set(listTiles(first.board).map(({ tile }) => tile.color)).size).toBe(level.colors);
  const last = moves.reduce((state, move) => game.play(state, move).state, first);
  expect(last).toMatchObject({ reason: "cleared", movesPlayed: moves.length });
});

it("gives one puzzle for a seed, and another for the next", () => {
  expect(generatePuzzle(small, 1)).toEqual(generatePuzzle(small, 1));
  expect(generatePuzzle(small, 2).level.board).not.toEqual(generatePuzzle(small, 1).level.board);
});

it.each([
  [{ preset: "matchThree" }, /input must be "tap"/],
  [{ refill: true }, /refill must be false/],
  [{ goals: [{ color: 0 }] }, /leave out goals/],
  [{ scenes: [{ at: { col: 0, row: 0 }, width: 3, height: 3 }] }, /leave out scenes/],
  [{ board: ["AA", "??"] }, /rows of \? and #/],
  [{ board: { width: 3, height: 3 }, match: { square: 2 } }, /none was found/],
])("refuses %j by name", (fields, message) => {
  const refusal = { code: "unplayable", message: expect.stringMatching(message) };
  expect(() => generatePuzzle({ ...small, ...fields }, 1)).toThrow(expect.objectContaining(refusal));
});
