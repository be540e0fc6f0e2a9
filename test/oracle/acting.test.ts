import { describe, expect, it } from "vitest";
import { ADD, withSomeKinds } from "./acting-levels.js";
import { compareGames, rareAmong, seedsFrom } from "./compare.js";
import { anyLevel } from "./levels.js";

const INPUTS = ["swap", "swap", "tap", "tap", "rotate"];

const MARKS = {
  chocolate: ["chocolate grew", "chocolate held back"],
  countdown: ["countdown ticked", "countdown removed", "ended by countdown"],
  generator: ["generator waited", ...["piece", "cover", "floor"].map((layer) => `generator made a ${layer}`)],
  belt: ["belt carried", "belt went around", "belt held up", "belts merged", "wave after the move's end"],
  spawner: [
    ...["plain", "crate", "countdown", "bomb"].map((kind) => `spawner brought ${kind}`),
    ...["spawner's turn came", "spawner lost its turn", "spawner followed its script", "spawner drew by weights"],
  ],
};

describe("the kernel and the oracle agree on the kinds that act by themselves", () => {
  it.each(Object.keys(MARKS))("with %s", (kind) => {
    const options = kind === "spawner" ? { refill: true } : {};
    const levelOf = (chance) => ADD[kind](chance, anyLevel(chance, { input: chance.pick(INPUTS), ...options }));
    expect(rareAmong(compareGames(seedsFrom(8000, 24), levelOf), MARKS[kind], 3)).toEqual([]);
  });

  it("with several at once, which act in the order of the manual", () => {
    const levelOf = (chance) => withSomeKinds(chance, anyLevel(chance, { input: chance.pick(INPUTS) }), 80);
    const wanted = Object.values(MARKS).flatMap((marks) => marks.slice(0, 2));
    expect(rareAmong(compareGames(seedsFrom(9000, 36), levelOf), wanted, 5)).toEqual([]);
  });

  it("where a generator sets off a move's first clearing, which no preview can foresee", () => {
    const legend = { g: { kind: "generator", data: { makes: { kind: "plain", color: 0 } } } };
    const layers = [{ rows: "g...g/...../...../...../g...g", legend }];
    const level = {
      preset: "matchThree",
      colors: 4,
      refill: false,
      scoring: "waves",
      board: { width: 5, height: 5 },
      layers,
      mustMatch: false,
    };
    expect(
      rareAmong(
        compareGames(seedsFrom(9200, 12), () => level),
        ["began with wave 2"],
        2,
      ),
    ).toEqual([]);
  });

  it("where a countdown runs out on the last move, which a target may still win", () => {
    const layers = [
      { rows: "c..../...../...../...../.....", legend: { c: { kind: "countdown", data: { moves: 2 } } } },
    ];
    const level = { preset: "matchThree", colors: 5, board: { width: 5, height: 5 }, layers, moves: 2, target: 800 };
    const seen = compareGames(seedsFrom(9500, 16), () => level);
    expect(rareAmong(seen, ["ended by countdown", "won as a countdown ran out"], 2)).toEqual([]);
  });
});
