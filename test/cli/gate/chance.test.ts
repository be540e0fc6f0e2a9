import { expect, it } from "vitest";
import { hasMoved } from "../../../src/cli/gate/chance.js";

it.each([
  ["a large move", [500, 1000], [420, 1000], 1, true],
  ["a sure move of just the tolerance", [50_000, 100_000], [55_000, 100_000], 1, false],
  ["a move within chance", [25, 50], [31, 50], 1, false],
  ["a move within the baseline's own error", [10, 20], [6500, 10_000], 1, false],
  ["6 points in the one level that changed", [500, 1000], [560, 1000], 1, true],
  ["6 points in one of 200", [500, 1000], [560, 1000], 200, false],
  ["10 points in one of 200", [500, 1000], [600, 1000], 200, true],
  ["no wins in either run", [0, 100], [0, 100], 1, false],
])("judges %s", (_, before, now, compared, expected) => {
  const run = ([wins, games]) => ({ wins, games });
  expect(hasMoved(run(before), run(now), 0.05, compared)).toBe(expected);
});
