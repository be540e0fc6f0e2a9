import { createRng, listTiles, nextFloat, parseBoard, refill } from "tilefall";
import { expect, it } from "vitest";
import { show, thrown } from "../support/words.js";

const empty = parseBoard(Array(40).fill(".".repeat(40)));
const rng = createRng("refill");

it("draws each color as often as its weight says", () => {
  const counts = [0, 0, 0];
  for (const { tile } of listTiles(refill(empty, rng, { colors: 3, weights: [1, 0, 3] }).board)) counts[tile.color]++;
  expect(counts[1]).toBe(0);
  expect(counts[2] / 1600).toBeCloseTo(0.75, 1);
});

it.each([[undefined], [null], [[2, 2, 2, 2]]])("draws evenly, one float a tile, with weights of %j", (weights) => {
  const [first, next] = nextFloat(rng);
  const [second, last] = nextFloat(next);
  const filled = refill(parseBoard(".."), rng, { colors: 4, weights });
  expect(show(filled.board)).toBe("ABCD"[Math.floor(first * 4)] + "ABCD"[Math.floor(second * 4)]);
  expect(filled.rng).toEqual(last);
});

it.each([[[1]], [[0, 0]], [[1, -1]], [[1, NaN]], [[1, "2"]], [Array(2).fill(1, 1)], ["12"]])(
  "refuses weights of %j",
  (weights) => {
    expect(() => refill(empty, rng, { colors: 2, weights })).toThrow(thrown("bad-argument", /^weights/));
  },
);
