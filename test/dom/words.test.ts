import { createGame } from "tilefall";
import { expect, it } from "vitest";
import { withEnglish } from "../../src/dom/words.js";
import { swap } from "../support/pace.js";
import { at, cells } from "../support/words.js";

const words = withEnglish();

function tell(level, move, start = {}) {
  const game = createGame(level);
  const before = game.start(1, start);
  const { state, events } = game.play(before, move);
  return words.turn(state, before, events);
}

it("tells of a booster and a shuffle", () => {
  const told = tell({ preset: "saga", moves: 5 }, { type: "booster", name: "shuffle" }, { boosters: { shuffle: 1 } });
  expect(told).toBe("Score 0. Used shuffle. The board was shuffled. 5 moves left.");
});

it("tells of a loop", () => {
  const link = { type: "link", cells: cells("00 10 11 01 00") };
  expect(tell({ preset: "link", board: "AAC/AAD/CDC" }, link)).toContain("Loop closed.");
});

it("says what a last chance is for, in place of the moves left", () => {
  const layers = [{ rows: ["....", "....", "...c"], legend: { c: { kind: "countdown", data: { moves: 1 } } } }];
  const level = { preset: "matchThree", board: "CBAD/AABC/DCDC", moves: 9, layers };
  expect(tell(level, swap("20 21"), { boosters: { defuse: 1 } })).toMatch(/Last chance: a countdown has run out\.$/);
});

it.each([
  [
    { type: "booster", name: "freeSwap", at: at(0, 0), to: at(1, 0) },
    "use free swap at column 1, row 1 and column 2, row 1",
  ],
  [{ type: "shift", axis: "row", index: 2, by: -1 }, "shift row 3 by -1"],
  [{ type: "rotate", at: at(0, 1), direction: "ccw" }, "turn column 1, row 2 counterclockwise"],
  [{ type: "drop" }, "drop"],
])("asks for the scripted move %j", (move, text) => {
  expect(words.scripted(move)).toBe(`Next: ${text}.`);
});

it("tells where a shot lands, and what drops", () => {
  const level = { preset: "bubbles", board: "BAAB./.C.../...../.....", pieces: ["A"] };
  expect(tell(level, { type: "shoot", dx: 1, dy: -9 })).toBe(
    "Landed at column 3, row 2. 3 tiles cleared. 1 dropped. Score 50.",
  );
});

it("tells of the hand, of one piece in it, and of where that would go", () => {
  expect(words.hand(["A", "C"], null)).toBe("Hand: color 1; color 3.");
  expect(words.hand([null, "BB/.B", "A"], 1)).toBe(
    "Piece 2: color 2, 3 tiles, 2 wide and 2 high, row 1 fills 1 2, row 2 fills 2.",
  );
  expect(words.landing(cells("12"), cells("00 10"))).toBe("column 2, row 3, clears 2.");
  expect(words.scripted({ type: "shoot", dx: -1, dy: -1 })).toBe("Next: shoot 45 degrees to the left.");
});
