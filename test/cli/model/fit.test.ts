import { createGame } from "tilefall";
import { simulate } from "tilefall/bots";
import { describe, expect, it } from "vitest";
import { measureFigures } from "../../../src/cli/model/figures.js";
import { fitModel, isOfUse, predict } from "../../../src/cli/model/fit.js";
import { logistic, mean } from "../../../src/cli/model/statistics.js";
import { seedStream } from "../../../src/core/rng.js";

const figuresAt = (ease) => ({ randomOdds: ease - 1, randomMargin: 0, greedyOdds: ease + 1, greedyMargin: ease / 4 });

/** Levels whose true log odds lie off a line by up to `noise` either way. */
function madeUp(count, { seed = 1, attempts = 200, noise = 0.6, slope = 1 } = {}) {
  const random = seedStream(seed);
  return Array.from({ length: count }, () => {
    const ease = 3 * random() - 1.5;
    const rate = logistic(slope * ease + noise * (random() - random()));
    const wins = Array.from({ length: attempts }, random).filter((roll) => roll < rate).length;
    return { figures: figuresAt(ease), attempts, wins, rate };
  });
}

describe("a fit", () => {
  it("predicts a level that is left out with no regard to that level's result", () => {
    const [first, ...rest] = madeUp(8);
    const [lost, won] = [0, 200].map((wins) => fitModel([{ ...first, wins }, ...rest]));
    expect(lost.tested[0].predicted).toBe(won.tested[0].predicted);
    expect(lost.tested[1].predicted).not.toBe(won.tested[1].predicted);
  });

  it("guesses the mean of the other levels only", () => {
    const levels = madeUp(8).map((level, index) => ({ ...level, wins: index === 0 ? 140 : 0 }));
    expect(fitModel(levels).fit.errorOfMean).toBeCloseTo((0.7 + 7 * 0.1) / 8);
  });

  it("gives ranges that hold about 95% of new levels, and are no wider than they need be", () => {
    const hits = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((seed) => {
      const { fit } = fitModel(madeUp(10, { seed }));
      return madeUp(50, { seed: -seed, attempts: 1 }).map(({ figures, rate }) => {
        const [low, high] = predict(fit, figures).ci95;
        return { isHeld: Number(low <= rate && rate <= high), width: high - low };
      });
    });
    expect(mean(hits.map(({ isHeld }) => isHeld))).toBeGreaterThan(0.92);
    expect(mean(hits.map(({ width }) => width))).toBeLessThan(0.35);
  });

  it("is hardly swayed by a level with two attempts", () => {
    const levels = madeUp(10, { noise: 0 });
    const stray = { figures: figuresAt(-1), attempts: 2, wins: 2 };
    const [plain, swayed] = [levels, [...levels, stray]].map((each) => predict(fitModel(each).fit, stray.figures));
    expect(Math.abs(swayed.winRate - plain.winRate)).toBeLessThan(0.02);
  });

  it("knows when the bots say nothing of the players", () => {
    expect([1, 0, -1].map((slope) => isOfUse(fitModel(madeUp(10, { slope })).fit))).toEqual([true, false, false]);
  });

  it("marks a level beyond those that were fitted, and doubts it more", () => {
    const { fit } = fitModel(madeUp(10, { slope: 0.2, noise: 0 }));
    const [near, far] = [0, 3].map((ease) => predict(fit, figuresAt(ease)));
    expect([near.outside, far.outside]).toEqual([undefined, true]);
    expect(far.ci95[1] - far.ci95[0]).toBeGreaterThan(2 * (near.ci95[1] - near.ci95[0]));
  });

  it.each([0, 1])("stays finite where every level is alike and has the win rate %i", (rate) => {
    const { fit } = fitModel(Array(8).fill({ figures: figuresAt(0), attempts: 100, wins: 100 * rate }));
    expect(predict(fit, figuresAt(0)).winRate).toBeCloseTo(rate, 2);
  });
});

describe("the figures of a level", () => {
  function figuresOf(fields) {
    const game = createGame({ preset: "matchThree", whenStuck: "shuffle", ...fields });
    return measureFigures(game, async (bot) => simulate(game, { bot, games: 4, seed: 1 }));
  }

  it.each([
    [
      "no game is won",
      { moves: 2, goals: [{ color: 0, count: 200 }] },
      { moves: 2, goals: [{ color: 0, count: 100 }] },
    ],
    [
      "every game is won",
      { moves: 30, goals: [{ color: 0, count: 3 }] },
      { moves: 90, goals: [{ color: 0, count: 3 }] },
    ],
    ["a target is far off", { moves: 2, target: 200_000 }, { moves: 2, target: 100_000 }],
  ])("tell the easier of two where %s", async (_, ...pair) => {
    const [harder, easier] = await Promise.all(pair.map(figuresOf));
    expect(easier.greedyOdds).toBe(harder.greedyOdds);
    expect(easier.greedyMargin).toBeGreaterThan(harder.greedyMargin);
  });

  it("are none where there is nothing to win", async () => {
    expect(await figuresOf({ moves: 2 })).toBeNull();
  });
});
