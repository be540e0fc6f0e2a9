import { createGame, levelWarnings, listTiles } from "tilefall";
import { simulate } from "tilefall/bots";
import { generateLevel } from "tilefall/generate";
import { describe, expect, it } from "vitest";
import { readBrief } from "../../src/generate/brief.js";
import { design } from "../../src/generate/design.js";
import { Picker } from "../../src/generate/picker.js";

const brief = { preset: "saga", width: 7, height: 7, kinds: ["jelly", "crate"] };
const options = { seed: 1, winRate: 0.4, bot: "random" };

function expectMirrored(level, kind) {
  const { board } = createGame(level).start(1);
  const cells = listTiles(board).flatMap(({ tile, at }) => (tile.kind === kind ? [at] : []));
  expect(cells.length).toBeGreaterThan(0);
  expect(cells).toEqual(expect.arrayContaining(cells.map(({ col, row }) => ({ col: board.width - 1 - col, row }))));
  expect(level.board).toEqual(level.board.map((row) => [...row].reverse().join("")));
}

describe("a generated level", () => {
  const { level, report } = generateLevel(brief, options);

  it("uses each kind in a mirror image, has goals and draws no warning", () => {
    for (const kind of brief.kinds) expectMirrored(level, kind);
    expect(level.goals).toEqual(expect.arrayContaining([{ kind: "jelly" }, { kind: "crate" }]));
    expect(levelWarnings(createGame(level))).toEqual([]);
  });

  it("keeps its win rate on other seeds", () => {
    const { winRate } = simulate(createGame(level), { bot: "random", games: 400, seed: "unseen" });
    for (const rate of [winRate, report.winRate]) expect(Math.abs(rate - 0.4)).toBeLessThan(0.1);
  });

  it("is the same for the same seed", () => {
    expect(generateLevel(brief, options).level).toEqual(level);
  });
});

it.each([
  ["matchThree", 0.9],
  ["link", 0.1],
])("makes the smallest %s level, won at a rate of %d", (preset, winRate) => {
  const { level } = generateLevel({ preset, width: 5, height: 5, kinds: [] }, { ...options, winRate });
  const unseen = simulate(createGame(level), { bot: "random", games: 400, seed: "unseen" });
  expect(Math.abs(unseen.winRate - winRate)).toBeLessThan(0.07);
});

describe("a design", () => {
  const { base } = readBrief(brief);

  it.each([...base.catalog.kinds.keys()])("can be made with %s", (kind) => {
    const designs = [1, 2, 3].map((seed) => design({ ...brief, width: 8, kinds: [kind] }, base, new Picker(seed), 1));
    const sound = designs.filter((level) => level && levelWarnings(createGame(level)).length === 0);
    expectMirrored(sound[0], kind);
  });

  it("differs from seed to seed", () => {
    const designs = Array.from({ length: 20 }, (_, seed) => design(brief, base, new Picker(seed), 1));
    expect(new Set(designs.map((level) => JSON.stringify(level))).size).toBeGreaterThan(18);
  });
});

it.each([
  [{ kinds: ["jely"] }, {}, "unplayable", /jelly/],
  [{ preset: "sameGame" }, {}, "unplayable", /sameGame has no refills/],
  [{ width: 3 }, {}, "unplayable", /width must be from 5 to 16/],
  [{ width: 5, height: 5, kinds: ["jelly", "lock", "icing", "crate"] }, {}, "unplayable", /4 kinds do not fit/],
  [
    { preset: "matchThree", width: 16, height: 16, kinds: ["jelly", "ingredient"] },
    { winRate: 1 },
    "unplayable",
    /too seldom/,
  ],
  [{ height: "9" }, {}, "bad-argument", /height/],
  [{ kinds: "jelly" }, {}, "bad-argument", /kinds/],
  [{}, { winRate: 60 }, "bad-argument", /winRate/],
  [{}, { bot: "gredy" }, "bad-argument", /greedy/],
  [{}, { seed: undefined }, "bad-argument", /seed/],
])("refuses %j with %j", (fields, more, code, message) => {
  const refusal = expect.objectContaining({ code, message: expect.stringMatching(message) });
  expect(() => generateLevel({ ...brief, ...fields }, { ...options, ...more })).toThrow(refusal);
});
