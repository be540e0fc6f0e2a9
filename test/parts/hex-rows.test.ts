// hexRows is the transpose of hex, so whatever holds on a board of one holds on the transposed board of the other.
import * as tilefall from "tilefall";
import { createGame, createRng, dealBoard, findMatches, findSwaps, parseBoard } from "tilefall";
import { decodeReplay, encodeReplay, record } from "tilefall/replay";
import { describe, expect, it } from "vitest";
import { chanceOf, drawRows, randomHexRows, range } from "../support/chance.js";
import { at, cells, eventsOf, thrownBy } from "../support/words.js";

const HEX_ROWS = { tiling: "hexRows", gravity: "none" } as const;

const turned = ({ col, row }) => at(row, col);
const turnedRows = (rows) => Array.from(rows[0], (_, col) => rows.map((row) => row[col]).join(""));
const namesOf = (list) => list.map(({ col, row }) => `${col},${row}`).sort();
const same = (cell) => cell;

/** A random board of hexRows and its transpose, each with the way from its cells to those of the first. */
function twins(seed, signs = "AAABBBCC#.") {
  const chance = chanceOf(seed);
  const [width, height] = [1 + chance.below(8), 1 + chance.below(8)];
  const rows = drawRows(width, height, () => chance.pick([...signs]));
  const terrain = randomHexRows(chance, [width, height]);
  const walls = terrain.walls.map(({ from, to }) => ({ from: turned(from), to: turned(to) }));
  return [
    { rows, terrain, place: same },
    { rows: turnedRows(rows), terrain: { tiling: "hex", gravity: "none", walls }, place: turned },
  ];
}

describe("a board and its transpose have the same", () => {
  const withWild = (board, cell) =>
    tilefall.isHole(board, cell) ? board : tilefall.place(board, cell, { kind: "wild", color: null, wild: true }).board;
  const matchesOf = (rule) => (board, place) =>
    findMatches(board, rule).map(({ shape, cells }) => `${shape} ${namesOf(cells.map(place))}`);
  const aroundEach = (query) => (board, place) =>
    tilefall.listTiles(board).map(({ at }) => `${namesOf([place(at)])}: ${namesOf(query(board, at).map(place))}`);

  it.each([
    ["neighbors", aroundEach(tilefall.neighbors)],
    ["groups", aroundEach(tilefall.floodSelect)],
    ["lines", matchesOf({ line: 3 })],
    ["merged lines", matchesOf({ line: 3, merge: true })],
    ["lines with a wild tile", (board, place) => matchesOf({ line: 3 })(withWild(board, at(0, 0)), place)],
    ["swaps", (board, place) => findSwaps(board).map(({ from, to }) => String(namesOf([from, to].map(place))))],
  ])("%s", (_, read) => {
    let found = 0;
    for (const seed of range(30)) {
      const [own, other] = twins(seed).map(({ rows, terrain, place }) => read(parseBoard(rows, terrain), place).sort());
      expect(own).toEqual(other);
      found += own.length;
    }
    expect(found).toBeGreaterThan(30);
  });

  it.each([
    ["rocketRow", "rocketColumn"],
    ["rocketColumn", "rocketRow"],
    ["bomb", "bomb"],
  ])("blast of a %s, or a %s", (kind, twin) => {
    const blast = (tiling, kind, center) => {
      const layers = [
        {
          rows: drawRows(7, 7, (col, row) => (col === center.col && row === center.row ? "x" : ".")),
          legend: { x: { kind } },
        },
      ];
      const game = createGame({ preset: "blast", board: { width: 7, height: 7 }, gravity: "none", tiling, layers });
      return eventsOf(game.play(game.start(1), { type: "tap", at: center }), "removed").map(({ at }) => at);
    };
    expect(blast("hexRows", kind, at(2, 1)).length).toBeGreaterThanOrEqual(7);
    for (const center of cells("21 32 06 63")) {
      expect(namesOf(blast("hexRows", kind, center))).toEqual(namesOf(blast("hex", twin, turned(center)).map(turned)));
    }
  });
});

describe("on hexRows", () => {
  it("a loop encloses the hex in its middle", () => {
    const game = createGame({ preset: "link", board: "BAAC/ABAC/CAAB", ...HEX_ROWS });
    const [match] = eventsOf(
      game.play(game.start(1), { type: "link", cells: cells("10 20 21 22 12 01 10") }),
      "matched",
    );
    expect(match.loop.inside).toEqual([at(1, 1)]);
  });

  it("a deal builds a swap into a thin board", () => {
    for (const seed of range(10)) {
      const { board } = dealBoard(parseBoard("../../../..", HEX_ROWS), createRng(seed), { colors: 26 });
      expect(findSwaps(board)).not.toEqual([]);
    }
  });

  it("a link holds a swap with each of the six neighbors", () => {
    const game = createGame({ preset: "matchThree", mustMatch: false, ...HEX_ROWS });
    const { board } = game.start(1);
    const moves = cells("33 44").flatMap((from) =>
      tilefall.neighbors(board, from).map((to) => ({ type: "swap", from, to })),
    );
    expect(decodeReplay(encodeReplay(record(game, 1, moves))).moves).toEqual(moves);
  });

  it("a row shifts, and a column does not", () => {
    const board = parseBoard("ABC/DEF", HEX_ROWS);
    expect(tilefall.formatBoard(tilefall.shiftRowWrap(board, 1, 1).board)).toBe("ABC\nFDE");
    expect(() => tilefall.shiftColumnWrap(board, 0, 1)).toThrow('shiftColumnWrap has no meaning with tiling "hexRows"');
  });

  it.each([
    [{ preset: "dragMatch" }, "shift"],
    [{ preset: "twist" }, "rotate"],
    [{ preset: "matchThree", match: { square: 2 } }, "match.square"],
    [{ preset: "matchThree", match: { line: 3, diagonal: true } }, "match.diagonal"],
    [
      {
        preset: "saga",
        kinds: { pie: { like: "icing", size: { width: 2, height: 2 } } },
        layers: [{ rows: drawRows(9, 9, (col, row) => (col + row ? "." : "x")), legend: { x: { kind: "pie" } } }],
      },
      "size",
    ],
  ])("a level is refused, case %#", (level, field) => {
    const { code, message } = thrownBy(() => createGame({ ...level, ...HEX_ROWS }));
    expect([code, message.includes(field), message.includes("tiling")]).toEqual(["bad-level", true, true]);
  });
});
