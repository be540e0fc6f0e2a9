import { compressColumns, createRng, gravity, listTiles, parseBoard, place, refill, shuffle, tileAt } from "tilefall";
import { describe, expect, it } from "vitest";
import { range } from "../support/chance.js";
import { at, show, thrownBy } from "../support/words.js";

const lock = (board, cell) => place(board, cell, { kind: "lock", color: null }, "cover").board;
const fix = (board, cell) => place(board, cell, { kind: "stone", color: null, fixed: true }).board;

describe("gravity", () => {
  it.each([
    ["drops tiles straight down, in order", "AB/../C./..", {}, "../../A./CB"],
    ["rests tiles on a hole", "A/./#/B/.", {}, "./A/#/./B"],
    ["takes them across with throughHoles", "A/./#/B/.", { throughHoles: true }, "././#/A/B"],
    ["slides one under a hole from diagonally above", "A#/B.", { slide: true }, ".#/BA"],
    ["slides from either side", "#A/.B", { slide: true }, "#./AB"],
    ["goes on falling after a slide", "A#/#./#.", { slide: true }, ".#/#./#A"],
    ["feeds from above before it slides", "AB/C.", { slide: true }, "A./CB"],
    ["does not slide unasked", "A#/B.", {}, "A#/B."],
  ])("%s", (_, before, options, after) => {
    expect(show(gravity(parseBoard(before), options).board)).toBe(after);
  });

  it.each([
    ["fixed", fix, "./A/*/./C"],
    ["covered", lock, "./A/B/./C"],
  ])("leaves a %s piece, and lets nothing through it", (_, pin, after) => {
    expect(show(gravity(pin(parseBoard("A/./B/C/."), at(0, 2)), { throughHoles: true }).board)).toBe(after);
  });

  it("moves a tile once, however far it falls", () => {
    expect(gravity(parseBoard("A/././B")).events).toMatchObject([
      { type: "moved", from: at(0, 0), to: at(0, 2), cause: "fall" },
    ]);
  });

  it("shows the corner of a slide in its path", () => {
    const [{ path }] = gravity(parseBoard("A#/#./#."), { slide: true }).events;
    expect(path).toEqual([[at(0, 0), at(1, 1), at(1, 2)]]);
  });

  it("leaves the floor where it is", () => {
    const { board } = place(parseBoard("A/."), at(0, 0), { kind: "jelly", color: null }, "floor");
    expect(tileAt(gravity(board).board, at(0, 0), "floor").kind).toBe("jelly");
  });
});

describe("compressColumns", () => {
  it.each([
    ["closes empty columns toward the left", ".A..B/.C..D", "AB.../CD..."],
    ["keeps a column that has any tile", "A.B/.CD", "A.B/.CD"],
    ["moves between columns with the same holes", "##/.A", "##/A."],
    ["does not move between columns with other holes", "#./.A", "#./.A"],
    ["closes each side of a wall by itself", ".A#.B", "A.#B."],
  ])("%s", (_, before, after) => {
    expect(show(compressColumns(parseBoard(before)).board)).toBe(after);
  });

  it("leaves a column with a fixed piece, and closes up to it", () => {
    const { board, events } = compressColumns(fix(parseBoard(".A.B"), at(1, 0)));
    expect(show(board)).toBe(".*B.");
    expect(events).toMatchObject([{ from: at(3, 0), to: at(2, 0), cause: "compress" }]);
  });
});

describe("refill", () => {
  it("fills every empty cell, even one under a tile, and nothing else", () => {
    expect(show(refill(parseBoard(".B#/C.."), createRng(1), { colors: 1 }).board)).toBe("AB#/CAA");
  });

  it("stacks new tiles above the board, or above their hole", () => {
    const { events } = refill(parseBoard("././#/."), createRng(1), { colors: 3 });
    expect(events.map((event) => `${event.from.row} to ${event.at.row}`).sort()).toEqual([
      "-1 to 1",
      "-2 to 0",
      "2 to 3",
    ]);
  });

  it("draws all of the colors and no others, and moves the generator on", () => {
    const { board, rng } = refill(parseBoard(".".repeat(100)), createRng(1), { colors: 4 });
    expect(new Set(show(board))).toEqual(new Set("ABCD"));
    expect(rng).not.toEqual(createRng(1));
  });

  it.each([{ colors: 0 }, { colors: 27 }, {}, undefined])("refuses the options %j", (options) => {
    expect(thrownBy(() => refill(parseBoard("."), createRng(1), options)).code).toBe("bad-argument");
  });
});

describe("shuffle", () => {
  it("gives every order of the plain, uncovered tiles, and moves nothing else", () => {
    const { board } = place(lock(fix(parseBoard("ABC.#DEF"), at(5, 0)), at(6, 0)), at(7, 0), {
      kind: "fish",
      color: 5,
    });
    const results = new Set(range(60).map((seed) => show(shuffle(board, createRng(seed)).board)));
    expect(results).toEqual(new Set(["ABC", "ACB", "BAC", "BCA", "CAB", "CBA"].map((order) => `${order}.#*EF`)));
  });

  it("keeps a board with nothing to shuffle", () => {
    const { board, events } = shuffle(parseBoard(".#"), createRng(1));
    expect([listTiles(board), events]).toEqual([[], []]);
  });
});
