import fc from "fast-check";
import * as tilefall from "tilefall";
import { describe, expect, it } from "vitest";
import { chanceOf, randomBoard, range } from "../support/chance.js";
import { at, deepFreeze, throughJson } from "../support/words.js";

const { applyEvents, compressColumns, createRng, formatBoard, gravity, isHole, listTiles, parseBoard, tileAt } =
  tilefall;
const { clear, place, refill, rotateQuad, shiftColumnWrap, shiftRowWrap, shuffle, swap } = tilefall;

const written = fc.tuple(fc.integer({ min: 1, max: 7 }), fc.integer({ min: 1, max: 7 })).chain(([width, height]) => {
  const row = fc.string({ unit: fc.constantFrom(..."AABBCZ...#*"), minLength: width, maxLength: width });
  return fc.array(row, { minLength: height, maxLength: height });
});
const boards = fc
  .oneof(
    written.map(parseBoard),
    fc.nat().map((seed) => randomBoard(chanceOf(seed))),
  )
  .map(deepFreeze);

/** A frozen board with an argument of each sort: two open cells, a whole quad, a distance and a way of falling. */
const cases = fc
  .record({
    board: boards,
    picks: fc.tuple(fc.nat(), fc.nat()),
    by: fc.integer(),
    throughHoles: fc.boolean(),
    slide: fc.boolean(),
  })
  .map(({ board, picks, by, ...falling }) => {
    const isOpen = ({ col, row }) => col < board.width && row < board.height && !isHole(board, at(col, row));
    const open = range(board.height)
      .flatMap((row) => range(board.width).map((col) => at(col, row)))
      .filter(isOpen);
    const quads = open.filter(({ col, row }) =>
      [at(col + 1, row), at(col, row + 1), at(col + 1, row + 1)].every(isOpen),
    );
    const [a, b] = picks.map((pick) => open[pick % open.length]);
    return { board, a, b, quad: quads[picks[0] % quads.length], by, falling, rng: deepFreeze(createRng(by)) };
  })
  .filter(({ quad }) => quad !== undefined);

const forAll = (check) => fc.assert(fc.property(cases, check), { seed: 2, numRuns: 60 });

const movers = Object.entries({
  swap: ({ board, a, b }) => swap(board, a, b),
  gravity: ({ board, falling }) => gravity(board, falling),
  compressColumns: ({ board }) => compressColumns(board),
  shiftRowWrap: ({ board, a, by }) => shiftRowWrap(board, a.row, by),
  shiftColumnWrap: ({ board, a, by }) => shiftColumnWrap(board, a.col, by),
  rotateQuad: ({ board, quad, by }) => rotateQuad(board, quad, by % 2 ? "cw" : "ccw"),
  shuffle: ({ board, rng }) => shuffle(board, rng),
});
const makers = Object.entries({
  clear: ({ board, a, b }) => clear(board, [a, b]),
  place: ({ board, a, by }) => place(board, a, { kind: "gem", color: 1, data: [by] }, by % 2 ? "piece" : "floor"),
  refill: ({ board, rng }) => refill(board, rng, { colors: 5 }),
});

const tilesOf = (board) =>
  listTiles(board)
    .map(({ tile }) => tile)
    .sort((a, b) => a.id - b.id);

describe("on any board", () => {
  it.each(movers)("%s conserves tiles and holes", (_, reducer) => {
    const holes = (board) => formatBoard(board).replace(/[^#\n]/g, ".");
    forAll((input) => {
      const { board } = reducer(input);
      expect([tilesOf(board), holes(board)]).toEqual([tilesOf(input.board), holes(input.board)]);
    });
  });

  it.each([...movers, ...makers])(
    "%s takes frozen JSON, and gives JSON whose events rebuild the board",
    (_, reducer) => {
      forAll((input) => {
        const result = reducer(input);
        expect(applyEvents(input.board, result.events)).toStrictEqual(result.board);
        expect(throughJson(result)).toStrictEqual(result);
        expect(reducer(throughJson(input))).toEqual(result);
      });
    },
  );

  it("a swap made twice changes nothing", () => {
    forAll(({ board, a, b }) => void expect(swap(swap(board, a, b).board, a, b).board).toEqual(board));
  });

  it("a quad turned four times, or there and back, changes nothing", () => {
    forAll(({ board, quad }) => {
      const turned = (...directions) =>
        directions.reduce((now, direction) => rotateQuad(now, quad, direction).board, board);
      expect(turned("cw", "cw", "cw", "cw")).toEqual(board);
      expect(turned("ccw", "cw")).toEqual(board);
    });
  });

  it("a shift and its inverse cancel", () => {
    forAll(({ board, a, by }) => {
      expect(shiftRowWrap(shiftRowWrap(board, a.row, by).board, a.row, -by).board).toEqual(board);
      expect(shiftColumnWrap(shiftColumnWrap(board, a.col, by).board, a.col, -by).board).toEqual(board);
    });
  });

  it("gravity and compressColumns have nothing to do a second time", () => {
    forAll(({ board, falling }) => {
      expect(gravity(gravity(board, falling).board, falling).events).toEqual([]);
      expect(compressColumns(compressColumns(board).board).events).toEqual([]);
    });
  });

  it("gravity with no slides keeps the order of each column", () => {
    const columns = (board) =>
      range(board.width).map((col) => range(board.height).flatMap((row) => tileAt(board, at(col, row)) ?? []));
    forAll(
      ({ board, falling: { throughHoles } }) =>
        void expect(columns(gravity(board, { throughHoles }).board)).toEqual(columns(board)),
    );
  });

  it("refill leaves no cell empty, and every old tile in its place", () => {
    forAll(({ board, rng }) => {
      const filled = refill(board, rng, { colors: 3 }).board;
      expect(formatBoard(filled)).not.toContain(".");
      for (const { tile, at, layer } of listTiles(board)) expect(tileAt(filled, at, layer)).toEqual(tile);
    });
  });

  it("the notation is read as it was written", () => {
    fc.assert(
      fc.property(written, (rows) => formatBoard(parseBoard(rows)) === rows.join("\n")),
      { seed: 2 },
    );
  });
});
