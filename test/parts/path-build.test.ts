import { createGame } from "tilefall";
import { expect, it } from "vitest";
import { chanceOf, drawRows, range } from "../support/chance.js";
import { layersAt } from "../support/scene.js";
import { at } from "../support/words.js";

/** Only so many tiles have a color, so that there is one match to be had, and seldom a short way to it. */
function scatter(width, height, count, { below }) {
  const places = new Set();
  while (places.size < count) places.add(below(width * height));
  return drawRows(width, height, (col, row) => (places.has(row * width + col) ? "A" : "*"));
}

/** Whether the game has a hint that `play` accepts. */
function isPlayable(fields, mechanics = []) {
  const game = createGame({ preset: "orbs", mustMatch: true, whenStuck: "end", refill: false, ...fields }, mechanics);
  const state = game.start(1);
  return state.status === "playing" && game.play(state, game.hint(state)).ok;
}

it.each([
  [6, 5, 6, { match: { line: 6 } }],
  [4, 9, 9, { match: { line: 9 } }],
  [12, 2, 10, { match: { line: 10 } }],
  [2, 12, 12, { match: { line: 12 } }],
  [3, 7, 9, { match: { square: 3 } }],
  [9, 9, 12, { match: { group: 12 } }],
  [7, 7, 7, { match: { line: 7, diagonal: true } }],
  [9, 5, 8, { match: { line: 8 }, tiling: "hex" }],
])("builds the one match of a %i×%i board with %i colored tiles, under %j", (width, height, count, fields) => {
  for (const seed of range(5)) {
    const board = scatter(width, height, count, chanceOf(seed));
    expect(isPlayable({ board, ...fields }), board.join("/")).toBe(true);
  }
});

it("counts wild tiles, but not those alone", () => {
  const board = ["A*******", ...Array(6).fill("********"), "*******A"];
  const layers = layersAt(board, { "70 07 33 52 25": "wild" });
  expect(isPlayable({ board, layers, match: { line: 7 } })).toBe(true);
  expect(isPlayable({ board: board.map((row) => row.replace("A", "*")), layers, match: { line: 5 } })).toBe(false);
});

it("builds a mechanic's pattern", () => {
  const corners = { name: "corners", match: { patterns: () => [[at(0, 0), at(7, 0), at(0, 7), at(7, 7), at(3, 3)]] } };
  expect(isPlayable({ board: scatter(8, 8, 5, chanceOf(1)), match: {} }, [corners])).toBe(true);
});

it("finds the one path of a long corridor, where tiles cannot pass one another", () => {
  const crowd = "A**A**A**A**A**A**A**A**A**A**A";
  expect(isPlayable({ board: `${crowd}${"*".repeat(40)}BB${"*".repeat(40)}B`, match: { line: 3 } })).toBe(true);
  expect(isPlayable({ board: `A${"*".repeat(9)}A${"*".repeat(9)}A`, match: { line: 3 } })).toBe(false);
});

it("is stuck where the match does not fit the board, or has too few tiles", () => {
  expect(isPlayable({ board: scatter(6, 5, 9, chanceOf(1)), match: { line: 7 } })).toBe(false);
  expect(isPlayable({ board: scatter(6, 5, 5, chanceOf(1)), match: { line: 6 } })).toBe(false);
});
