import { describe, expect, it } from "vitest";
import { drawRows } from "../support/chance.js";
import { withSomeKinds } from "./acting-levels.js";
import { compareGames, rareAmong, seedsFrom } from "./compare.js";
import { anyLevel } from "./levels.js";

/** A level with some empty rows on top, and without what rules `rise` out. */
function risingLevel(chance, input) {
  const { below, pick } = chance;
  const { walls, gravity, ...flat } = anyLevel(chance, { input, refill: false });
  const level = withSomeKinds(chance, { ...flat, colors: Math.max(flat.colors, 5) }, 25);
  const air = drawRows(level.board[0].length, 1 + below(3), () => ".");
  return {
    ...level,
    board: [...air, ...level.board.map((line) => line.replaceAll("#", "?"))],
    layers: level.layers.map((map) => ({ ...map, rows: [...air, ...map.rows] })),
    portals: [],
    mustMatch: level.mustMatch && input !== "path",
    whenStuck: pick(["end", "shuffle"]),
    rise: { every: 1 + below(3) },
  };
}

describe("the kernel and the oracle agree on rising rows", () => {
  it("with any input and any tiles", () => {
    const levelOf = (chance) => risingLevel(chance, chance.pick(["slide", "slide", "swap", "tap", "link", "path"]));
    const wanted = ["row rose", "cover rose", "row for want of a move", "ended by topped-out", "chocolate grew"];
    expect(rareAmong(compareGames(seedsFrom(14_000, 30), levelOf, 5), wanted, 3)).toEqual([]);
  });

  it("where a row lifts an ingredient to its exit, or the move before it meets the goals", () => {
    const legend = { i: { kind: "ingredient" }, e: { kind: "exit" }, j: { kind: "jelly" } };
    const layers = [{ rows: "..../..../e.../i.../.j..", legend }];
    const board = "..../..../..../????/????";
    const level = {
      preset: "matchThree",
      refill: false,
      input: "swap",
      mustMatch: false,
      colors: 3,
      board,
      layers,
      rise: { every: 1 },
    };
    const seen = compareGames(seedsFrom(15_000, 16), () => ({ ...level, goals: [{ kind: "jelly" }] }));
    expect(rareAmong(seen, ["wave after a row", "began with wave 2", "no row after a win"], 2)).toEqual([]);
  });

  it("in panels", () => {
    const seen = compareGames(
      seedsFrom(16_000, 5),
      () => ({ preset: "panels", board: "...../...../...../?.?.?/?.?.?/?????" }),
      24,
    );
    expect(rareAmong(seen, ["row rose", "plain removed", "slid and fell"], 5)).toEqual([]);
  });
});
