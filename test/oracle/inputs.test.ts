import { describe, expect, it } from "vitest";
import { withSomeKinds } from "./acting-levels.js";
import { compareGames, rareAmong, seedsFrom } from "./compare.js";
import { anyLevel } from "./levels.js";

const ACTS = ["chocolate grew", "countdown ticked", "belt carried", "spawner brought plain"];

describe("the kernel and the oracle agree", () => {
  it("in a slide game", () => {
    const levelOf = (chance) =>
      withSomeKinds(chance, anyLevel(chance, { input: "slide", refill: chance.percent(30) }), 25);
    const wanted = ["slid past a piece", "slid into a gap", "slid and fell", ...ACTS];
    expect(rareAmong(compareGames(seedsFrom(10_000, 40), levelOf), wanted, 3)).toEqual([]);
  });

  it("in a link game", () => {
    const levelOf = (chance) => withSomeKinds(chance, anyLevel(chance, { input: "link" }), 25);
    const wanted = ["link", "loop", "wild removed", "lock removed", "group figure", ...ACTS];
    expect(rareAmong(compareGames(seedsFrom(11_000, 40), levelOf), wanted, 3)).toEqual([]);
  });

  it("in a path game", () => {
    const levelOf = (chance) => withSomeKinds(chance, anyLevel(chance, { input: "path" }), 25);
    const wanted = ["path", "path that crossed itself", "match spawned", ...ACTS];
    expect(rareAmong(compareGames(seedsFrom(12_000, 24), levelOf, 3), wanted, 3)).toEqual([]);
  });

  it("in orbs, with its merged lines and its bonus", () => {
    const level = { preset: "orbs", colors: 4, board: { width: 5, height: 4 }, whenStuck: "end" };
    const seen = compareGames(seedsFrom(13_000, 6), () => level, 6);
    expect(rareAmong(seen, ["lines merged", "bonus for several matches"], 3)).toEqual([]);
  });
});
