import { createGame, levelWarnings, listTiles } from "tilefall";
import { describe, expect, it } from "vitest";
import { thrownBy } from "../support/words.js";

const withJelly = (data, row = "jjjjjjjjj") => ({
  preset: "saga",
  layers: [{ rows: Array(9).fill(row), legend: { j: { kind: "jelly", data } } }],
});

describe("the size of a level", () => {
  it("counts keys", () => {
    expect(thrownBy(() => createGame(withJelly({ ["k".repeat(9e6)]: 1 }, "........."))).code).toBe("too-large");
  });

  it("counts data once for each tile, so that a level that is accepted starts and its save opens", () => {
    expect(thrownBy(() => createGame(withJelly("x".repeat(110_000))))).toMatchObject({
      code: "too-large",
      message: expect.stringMatching(/^layers: the data/),
    });
    const game = createGame(withJelly("x".repeat(96_000)));
    expect(game.restore(game.start(1)).status).toBe("playing");
  });

  const withOne = (spec) => ({
    layers: [{ rows: ["x........", ...Array(8).fill(".........")], legend: { x: spec } }],
  });

  it.each([
    ["a spawner", (data) => withOne({ kind: "spawner", data: { kinds: [{ kind: "crate", data }], every: 1 } })],
    ["a generator", (data) => withOne({ kind: "generator", data: { makes: { kind: "jelly", data } } })],
    ["a special rule", (data) => ({ specials: [{ figure: "line", kind: "bomb", data }] })],
    [
      "an own kind",
      (data) => ({ kinds: { pie: { like: "bomb", data } }, specials: [{ figure: "line", kind: "pie" }] }),
    ],
  ])("warns of the data that %s brings, counted once for each cell", (_, fieldsFor) => {
    const warningsFor = (length) => levelWarnings(createGame({ preset: "saga", ...fieldsFor("x".repeat(length)) }));
    expect(warningsFor(110_000)).toEqual([expect.stringContaining("larger than 8 MB")]);
    expect(warningsFor(90_000)).toEqual([]);
  });

  it("counts a map in characters, not in UTF-16 units", () => {
    const make = (width) =>
      createGame({
        preset: "saga",
        board: { width: 128, height: 1 },
        layers: [{ rows: "🍮".repeat(width), legend: { "🍮": { kind: "jelly" } } }],
      });
    expect(listTiles(make(128).start(1).board).filter(({ layer }) => layer === "floor")).toHaveLength(128);
    expect(thrownBy(() => make(129)).code).toBe("too-large");
  });

  it("stops reading a junk legend once it has enough problems", () => {
    const keys = Array.from({ length: 5000 }, (_, n) => String.fromCodePoint(0x4e00 + n));
    const legend = Object.fromEntries(keys.map((key) => [key, { kind: "junk" }]));
    expect(thrownBy(() => createGame({ preset: "saga", layers: [{ rows: "", legend }] })).problems).toHaveLength(1000);
  });
});
