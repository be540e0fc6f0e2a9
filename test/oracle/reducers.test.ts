import * as kernel from "tilefall";
import { describe, expect, it } from "vitest";
import { chanceOf, randomBoard, randomHexRows, randomSize, randomTerrain, range } from "../support/chance.js";
import { at } from "../support/words.js";
import * as naive from "./board.js";
import { compress, fall } from "./falling.js";

const boards = [
  ...range(250).map((seed) => randomBoard(chanceOf(seed))),
  ...[
    [35, 34],
    [128, 2],
    [2, 128],
    [32, 3],
    [3, 32],
    [65, 5],
  ].map((size, seed) => randomBoard(chanceOf(seed), size)),
];

const terrains = range(150).map((seed) => {
  const chance = chanceOf(seed);
  const size = randomSize(chance, 2);
  return randomBoard(chance, size, randomTerrain(chance, size));
});

const hexRows = range(40).map((seed) => {
  const chance = chanceOf(seed);
  const size = randomSize(chance, 2);
  return randomBoard(chance, size, randomHexRows(chance, size));
});

const nameOf = (board) => `${kernel.formatBoard(board)}\n${JSON.stringify(kernel.terrainOf(board))}`;

/** `pair` makes the same change with the kernel and, in place, with the oracle. */
function expectAgreement(pair, among = boards) {
  let changed = 0;
  among.forEach((board, seed) => {
    const rows = naive.readBoard(board);
    const result = pair(board, rows, chanceOf(seed));
    if (!result) return;
    expect(naive.picture(naive.readBoard(result.board)), nameOf(board)).toBe(naive.picture(rows));
    if (result.events.length > 0) changed++;
  });
  expect(changed).toBeGreaterThan(among.length / 8);
}

describe("with hexes, gravity and walls the kernel and the oracle agree on", () => {
  it.each([{ line: 2 }, { line: 3, group: 5 }])("the matches of %j, with diagonals on squares", (sizes) => {
    let found = 0;
    for (const board of [...terrains, ...hexRows]) {
      const rule = { ...sizes, diagonal: kernel.terrainOf(board).tiling === "square" };
      const expected = naive.matches(naive.readBoard(board), rule);
      expect(kernel.findMatches(board, rule), nameOf(board)).toEqual(expected);
      found += expected.length;
    }
    expect(found).toBeGreaterThan(200);
  });

  it.each([{}, { slide: true }, { throughHoles: true, slide: true }])("gravity with %j", (options) => {
    expectAgreement((board, rows) => {
      fall(rows, options);
      return kernel.gravity(board, options);
    }, terrains);
  });

  it("closing columns", () => {
    expectAgreement((board, rows) => {
      compress(rows);
      return kernel.compressColumns(board);
    }, terrains);
  });
});

describe("on random boards the kernel and the oracle agree on", () => {
  it.each([
    { line: 2 },
    { line: 3 },
    { line: 5 },
    { group: 2 },
    { group: 5 },
    { square: 2 },
    { square: 3 },
    { line: 4, group: 6, square: 2 },
  ])("the matches of %j", (rule) => {
    let found = 0;
    for (const board of boards) {
      const expected = naive.matches(naive.readBoard(board), rule);
      expect(kernel.findMatches(board, rule), kernel.formatBoard(board)).toEqual(expected);
      found += expected.length;
    }
    expect(found).toBeGreaterThan(20);
  });

  it("the group under a cell", () => {
    boards.forEach((board, seed) => {
      const { below } = chanceOf(seed);
      const cell = at(below(board.width), below(board.height));
      expect(kernel.floodSelect(board, cell)).toEqual(naive.flood(naive.readBoard(board), cell).map(naive.cellOf));
    });
  });

  it.each([{}, { throughHoles: true }, { slide: true }, { throughHoles: true, slide: true }])(
    "gravity with %j",
    (options) => {
      expectAgreement((board, rows) => {
        fall(rows, options);
        return kernel.gravity(board, options);
      });
    },
  );

  it("closing columns", () => {
    expectAgreement((board, rows) => {
      compress(rows);
      return kernel.compressColumns(board);
    });
  });

  it.each([
    ["row", "height", kernel.shiftRowWrap],
    ["column", "width", kernel.shiftColumnWrap],
  ])("shifting a %s", (axis, side, reducer) => {
    expectAgreement((board, rows, { below }) => {
      const [index, by] = [below(board[side]), below(201) - 100];
      naive.turn(naive.lineOf(rows, axis, index), by);
      return reducer(board, index, by);
    });
  });

  it.each([
    ["cw", 1],
    ["ccw", -1],
  ])("turning a quad %s", (direction, by) => {
    expectAgreement((board, rows, { below }) => {
      if (board.width < 2 || board.height < 2) return undefined;
      const corner = at(below(board.width - 1), below(board.height - 1));
      const quad = naive.quadOf(rows, corner);
      if (quad.some(({ hole }) => hole)) return undefined;
      naive.turn(quad, by);
      return kernel.rotateQuad(board, corner, direction);
    });
  });
});
