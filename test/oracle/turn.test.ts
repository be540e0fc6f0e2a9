import { describe, expect, it } from "vitest";
import { randomHexRows } from "../support/chance.js";
import { compareGames, rareAmong, seedsFrom } from "./compare.js";
import { FAMILIES, SPECIALS } from "./kinds.js";
import { randomLevel, randomTerrainLevel, randomTileLevel } from "./levels.js";

const FIGURES = ["line", "row", "column", "cross", "square"].map((figure) => `${figure} figure`);
const PAIRS = FAMILIES.flatMap((leader, place) => FAMILIES.slice(0, place + 1).map((mate) => `${leader} with ${mate}`));

describe("the kernel and the oracle agree on legal moves, turns, blasts, scores, previews and endings", () => {
  describe.each([false, true])("with refill %s", (refill) => {
    it.each(["swap", "tap", "shift", "rotate"])("in a %s game", (input) => {
      const seeds = seedsFrom(refill ? 1000 : 0, 24);
      const seen = compareGames(seeds, (chance) =>
        randomLevel(chance, { input, refill, specials: chance.percent(30) }),
      );
      expect(rareAmong(seen, ["slide", "portal"], 3)).toEqual([]);
      expect(rareAmong(seen, ["turn"], 50)).toEqual([]);
    });
  });

  it.each(["swap", "tap"])("in a %s game with every special piece and combination", (input) => {
    const size = ({ below }) => [5 + below(3), 5 + below(3)];
    const levelOf = (chance) =>
      randomLevel(chance, { input, refill: chance.percent(60), specials: true, size: size(chance) });
    const seen = compareGames(seedsFrom(2000, 110), levelOf);
    expect(rareAmong(seen, [...Object.keys(SPECIALS), ...PAIRS], 1)).toEqual([]);
  });

  it.each([
    ["saga", 4, [...FIGURES, "stripedRow", "stripedColumn", "wrapped", "fish", "colorBomb"]],
    ["blast", 3, ["group figure", "rocketRow", "rocketColumn", "bomb", "disco"]],
  ])("in %s, with the special pieces that it makes", (preset, colors, wanted) => {
    const level = { preset, colors, board: { width: 6, height: 6 }, whenStuck: "end" };
    const seen = compareGames(seedsFrom(3000, 12), () => level, 16);
    expect(rareAmong(seen, wanted, 2)).toEqual([]);
  });

  it.each(["swap", "tap", "shift", "rotate"])("in a %s game with hexes, gravity, walls and diagonals", (input) => {
    const levelOf = (chance) =>
      randomTerrainLevel(chance, { input, refill: chance.percent(60), specials: chance.percent(60) });
    const seen = compareGames(seedsFrom(5000, 30), levelOf, 3);
    expect(rareAmong(seen, ["turn"], 40)).toEqual([]);
    expect(rareAmong(seen, ["slide"], 5)).toEqual([]);
  });

  it.each(["swap", "tap", "shift", "rotate"])("in a %s game with big, wild and buried tiles, jam and taps", (input) => {
    const levelOf = (chance) => randomTileLevel(chance, { input, refill: chance.percent(60) });
    const seen = compareGames(seedsFrom(7000, 12), levelOf);
    const removed = ["big icing", "big buried", "wild", "colorBox"].map((name) => `${name} removed`);
    expect(rareAmong(seen, [...removed, "jam spawned", "letter"], 1)).toEqual([]);
  });

  it("in hexSwap, with the special pieces that it makes", () => {
    const level = { preset: "hexSwap", colors: 5, board: { width: 6, height: 6 }, whenStuck: "end" };
    const seen = compareGames(seedsFrom(6000, 8), () => level, 12);
    expect(rareAmong(seen, ["row figure", "column figure", "cross figure", "stripedRow", "wrapped"], 2)).toEqual([]);
  });

  it("in hexSwap on hexRows", () => {
    const board = { width: 6, height: 6 };
    const level = { preset: "hexSwap", colors: 5, board, whenStuck: "end" };
    const seen = compareGames(seedsFrom(6000, 14), (chance) => ({ ...level, ...randomHexRows(chance, [6, 6]) }), 12);
    expect(rareAmong(seen, ["row figure", "column figure", "cross figure", "stripedColumn", "wrapped"], 2)).toEqual([]);
  });

  it("where slides and refills compete for the cells under holes", () => {
    const layers = [{ rows: "S...../S...../....../....../......", legend: { S: { kind: "stone" } } }];
    const level = { preset: "saga", board: "?#?#??/??????/??????/??????/??????", layers, whenStuck: "end" };
    expect(
      rareAmong(
        compareGames(seedsFrom(4000, 12), () => level),
        ["slide"],
        10,
      ),
    ).toEqual([]);
  });
});
