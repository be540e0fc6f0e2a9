import { describe, expect, it } from "vitest";
import { compareGames, rareAmong, seedsFrom } from "./compare.js";
import { plainWell, randomWell } from "./drop-levels.js";
import { stall } from "./player.js";

const SHAPES = ["pair", "capsule", "column", "quad"];
const MARKS = {
  pair: ["overflow", "cascade"],
  capsule: ["overflow", "capsule parted", "half hung", "virus removed"],
  column: ["cascade"],
  quad: ["cascade"],
};

describe("the kernel and the oracle agree on falling pieces", () => {
  it.each(SHAPES)("that are a %s, turn by turn", (piece) => {
    const levelOf = (chance) => (chance.percent(30) ? plainWell : randomWell)(chance, piece);
    const wanted = ["steer", "spin", "half spin", "lower", "plain removed", "ended by stuck", ...MARKS[piece]];
    expect(rareAmong(compareGames(seedsFrom(17_000, 14), levelOf, 12), wanted, 2)).toEqual([]);
  });

  it("with a clock", () => {
    const levelOf = (chance) => ({
      ...randomWell(chance, chance.pick(SHAPES)),
      clock: { fallTicks: 2 + chance.below(4), sweepTicks: 0 },
    });
    const wanted = ["piece fell a row", "piece landed by itself", "plain removed", "row rose"];
    expect(rareAmong(compareGames(seedsFrom(18_000, 20), levelOf, 8), wanted, 2)).toEqual([]);
  });

  it.each(["pair", "capsule"])("that are a %s, and are turned against the stack", (piece) => {
    const levelOf = (chance) => ({ ...plainWell(chance, piece), clock: { fallTicks: 1, sweepTicks: 0 } });
    const wanted = ["spin pushed aside", ...(piece === "pair" ? ["lift 1", "lift 8"] : [])];
    expect(rareAmong(compareGames(seedsFrom(18_500, 4), levelOf, 2, stall), wanted, 1)).toEqual([]);
  });

  it.each([0, 2])("with a lock delay, speeds, and a sweepTicks of %i", (sweepTicks) => {
    const speeds = [3, 8].map((after, place) => ({ after, fallTicks: 2 - place }));
    const levelOf = (chance) => ({
      ...randomWell(chance, chance.pick(SHAPES)),
      clock: { fallTicks: 3, sweepTicks, lockTicks: 5 + chance.below(40), speeds },
    });
    const wanted = ["piece landed by itself", "plain removed", "lock restarted", "support lost"];
    expect(rareAmong(compareGames(seedsFrom(18_700, 20), levelOf, 8), wanted, 2)).toEqual([]);
  });

  it("whose lock delay is used up", () => {
    const levelOf = (chance) => ({
      ...plainWell(chance, "pair"),
      clock: { fallTicks: 1, sweepTicks: 0, lockTicks: 4 },
    });
    expect(rareAmong(compareGames(seedsFrom(18_800, 4), levelOf, 2, stall), ["no restart left"], 1)).toEqual([]);
  });

  it("with a sweep line", () => {
    const levelOf = (chance) => ({
      ...(chance.percent(50) ? plainWell(chance, "quad") : randomWell(chance, chance.pick(SHAPES))),
      scoring: "sweep",
      clock: { fallTicks: 2 + chance.below(4), sweepTicks: 1 + chance.below(3) },
    });
    const wanted = ["match formed", "line removed tiles", "pass of few squares"];
    expect(rareAmong(compareGames(seedsFrom(19_000, 24), levelOf, 10), wanted, 2)).toEqual([]);
  });

  it.each([null, { fallTicks: 6, sweepTicks: 3 }])("with chain blocks, and the clock %j", (clock) => {
    const pieceSpecial = { kind: "chainBlock", every: 2 };
    const level = { preset: "sweep", board: { width: 6, height: 8 }, weights: [3, 1], pieceSpecial, clock };
    const wanted = [clock ? "chain collected" : "chain struck", "well of one color", "pass of many squares"];
    expect(
      rareAmong(
        compareGames(seedsFrom(20_000, 8), () => level, 16),
        wanted,
        1,
      ),
    ).toEqual([]);
  });
});
