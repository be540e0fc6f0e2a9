import { expect, it } from "vitest";
import { tiled } from "../support/scene.js";
import { at, pointsOf, sum, swapOf } from "../support/words.js";

const RULES = [
  "perTile",
  "collapse",
  "multiplied",
  "squares",
  "sameGame",
  "sweep",
  "orbs",
  "columns",
  "pairs",
  "capsules",
];
const far = swapOf(at(4, 0), at(5, 0));
const line = (scoring) => tiled("AAABCD/BCDCBC", { "00 10 20": "lock" }, { scoring, specials: [] }).play(far);
const square = (scoring) => tiled("AABECD/AADCBC", { "00 10 01 11": "lock" }, { scoring, specials: [] }).play(far);

it.each(RULES)("pays nothing under %s for a match that only opens locks", (scoring) => {
  expect([...pointsOf(line(scoring), 1), ...pointsOf(square(scoring), 1)]).toEqual([]);
});

it("pays for its hits under waves", () => {
  expect([pointsOf(line("waves"), 1), pointsOf(square("waves"), 1)]).toEqual([[300], [400]]);
});

it("does not count it among the matches or the squares of the move", () => {
  expect([line("multiplied"), line("orbs"), square("sweep")].map((turn) => sum(pointsOf(turn)))).toEqual([30, 400, 40]);
});

it("judges two that cross before either has opened the lock that they share", () => {
  const turn = tiled("AAABCD/ACDCBC/ADBDCB", { "00 10 20 01 02": "lock" }, { scoring: "squares", specials: [] }).play(
    far,
  );
  expect(pointsOf(turn, 1)).toEqual([]);
});

it("pays in full for a match with one free tile", () => {
  const turn = tiled("AABA/BCDC", { "00 10": "lock" }, { scoring: "squares" }).play(swapOf(at(2, 0), at(3, 0)));
  expect(pointsOf(turn, 1)).toEqual([30]);
});
