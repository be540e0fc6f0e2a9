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
  ["3 wins in a short run of a hard level, among 200", [10, 1000], [3, 30], 200, false],
  ["all of 4 games and then none, which has a chance of 1 in 70", [4, 4], [0, 4], 1, true],
  ["all of 3 games and then none, which has a chance of 1 in 20", [3, 3], [0, 3], 1, false],
  ["a move too unlikely for a number to hold", [900_000, 1e6], [100_000, 1e6], 1, true],
  ["no wins in either run", [0, 100], [0, 100], 1, false],
])("judges %s", (_, before, now, compared, expected) => {
  const run = ([wins, games]) => ({ wins, games });
  expect(hasMoved(run(before), run(now), 0.05, compared)).toBe(expected);
});

it.each([
  [0.5, 40, 40, 1],
  [0.03, 300, 20, 1],
  [0.03, 300, 20, 200],
  [0.97, 20, 300, 200],
])("seldom moves a true rate of %d, in runs of %i and %i games of %i levels", (rate, first, second, compared) => {
  function outcomes(games) {
    let chances = [1];
    for (let game = 0; game < games; game++) {
      chances = [...chances, 0].map((chance, wins) => chance * (1 - rate) + (chances[wins - 1] ?? 0) * rate);
    }
    return chances.map((chance, wins) => ({ wins, games, chance }));
  }
  const later = outcomes(second);
  const alarms = outcomes(first).flatMap((before) =>
    later.filter((now) => hasMoved(before, now, 0.05, compared)).map((now) => before.chance * now.chance),
  );
  const ofAnyLevel = compared * alarms.reduce((sum, chance) => sum + chance, 0);
  expect(ofAnyLevel).toBeGreaterThan(0.005);
  expect(ofAnyLevel).toBeLessThan(0.05);
});
