import { clear, parseBoard, place, rotateQuad, shiftColumnWrap, shiftRowWrap, swap, tileAt } from "tilefall";
import { describe, expect, it } from "vitest";
import { at, cells, show, thrownBy } from "../support/words.js";

describe("swap", () => {
  it("exchanges any two cells, near or far, and the tiles keep their ids", () => {
    const before = parseBoard("AB/CD");
    const { board, events } = swap(before, at(0, 0), at(1, 1));
    const moved = (from, to) => ({
      type: "moved",
      step: 0,
      wave: 0,
      id: tileAt(before, from).id,
      from,
      to,
      cause: "swap",
    });
    expect(show(board)).toBe("DB/CA");
    expect(events).toStrictEqual([moved(at(0, 0), at(1, 1)), moved(at(1, 1), at(0, 0))]);
  });

  it("moves a tile into an empty cell", () => {
    expect(show(swap(parseBoard("A."), at(0, 0), at(1, 0)).board)).toBe(".A");
  });

  it("does nothing with a cell and itself", () => {
    expect(swap(parseBoard("A"), at(0, 0), at(0, 0))).toEqual({ board: parseBoard("A"), events: [] });
  });
});

describe("clear", () => {
  it("removes each tile once, and passes over empty cells and holes", () => {
    const { board, events } = clear(parseBoard("AB.#"), cells("00 00 20 30"));
    expect(show(board)).toBe(".B.#");
    expect(events).toMatchObject([{ type: "removed", tile: { color: 0 }, at: at(0, 0), layer: "piece" }]);
  });
});

describe("place", () => {
  it("replaces what is there with a tile that has a new id", () => {
    const before = parseBoard("A");
    const tile = { kind: "gem", color: 2, hits: 3, fixed: true, data: { carat: 1 } };
    const { board, events } = place(before, at(0, 0), tile);
    expect(tileAt(board, at(0, 0))).toMatchObject(tile);
    expect(tileAt(board, at(0, 0)).id).not.toBe(tileAt(before, at(0, 0)).id);
    expect(events).toMatchObject([
      { type: "removed", tile: { color: 0 } },
      { type: "spawned", tile, cause: "place" },
    ]);
  });

  it("does not use the id of a cleared tile again", () => {
    const before = parseBoard("AB");
    const { board } = place(clear(before, [at(1, 0)]).board, at(1, 0), { kind: "plain", color: 1 });
    expect(tileAt(board, at(1, 0)).id).not.toBe(tileAt(before, at(1, 0)).id);
  });

  it("keeps no hold on the caller's data", () => {
    const data = { carat: 1 };
    const { board } = place(parseBoard("A"), at(0, 0), { kind: "gem", color: null, data });
    data.carat = 2;
    expect(tileAt(board, at(0, 0)).data).toEqual({ carat: 1 });
  });
});

describe("shifting", () => {
  it.each([
    ["ABCD", 1, "DABC"],
    ["ABCD", -1, "BCDA"],
    ["ABCD", 4, "ABCD"],
    ["ABCD", -7, "DABC"],
    ["ABCD", 2 ** 40 + 2, "CDAB"],
    ["A#BC", 1, "C#AB"],
    ["#A.B#", 1, "#BA.#"],
    ["###", 1, "###"],
  ])("turns %s by %d into %s, as a row or a column", (line, by, expected) => {
    expect(show(shiftRowWrap(parseBoard(line), 0, by).board)).toBe(expected);
    expect(show(shiftColumnWrap(parseBoard([...line]), 0, by).board)).toBe([...expected].join("/"));
  });

  it("gives a path only to the tile that wraps: out by one edge and in by the other", () => {
    const paths = ({ events }) => events.map(({ path }) => path).filter(Boolean);
    expect(paths(shiftRowWrap(parseBoard("ABC"), 0, 1))).toEqual([
      [
        [at(2, 0), at(3, 0)],
        [at(-1, 0), at(0, 0)],
      ],
    ]);
    expect(paths(shiftColumnWrap(parseBoard("A/B/C"), 0, -1))).toEqual([
      [
        [at(0, 0), at(0, -1)],
        [at(0, 3), at(0, 2)],
      ],
    ]);
  });
});

describe("rotateQuad", () => {
  it.each([
    ["cw", "AEB/DFC"],
    ["ccw", "ACF/DBE"],
  ])("turns a 2×2 %s", (direction, expected) => {
    const { board, events } = rotateQuad(parseBoard("ABC/DEF"), at(1, 0), direction);
    expect(show(board)).toBe(expected);
    expect(events).toMatchObject(new Array(4).fill({ type: "moved", step: 0, cause: "rotate" }));
  });
});

describe("a wrong argument", () => {
  const board = parseBoard("AB#/CDE");
  const plain = { kind: "plain", color: 0 };

  it.each([
    [() => swap(board, at(0, 0), at(3, 0)), "b (column 3, row 0) is off the 3×2 board"],
    [() => swap(board, at(2, 0), at(0, 0)), "a (column 2, row 0) is a hole"],
    [() => swap(board, at(0.5, 0), at(0, 0)), "a.col must be an integer"],
    [() => swap(board, at(0, 0)), "b must be a cell"],
    [() => clear(board, [at(0, 0), at(0, -1)]), "cells[1] (column 0, row -1) is off"],
    [() => clear(board, at(0, 0)), "cells must be a list"],
    [() => place(board, at(2, 0), plain), "is a hole"],
    [() => place(board, at(0, 0), { ...plain, color: 26 }), "tile.color must be an integer from 0 to 25"],
    [() => place(board, at(0, 0), { color: 0 }), "tile.kind must be"],
    [() => place(board, at(0, 0), { ...plain, data: new Map() }), "must be JSON"],
    [() => shiftRowWrap(board, 2, 1), "row must be an integer from 0 to 1"],
    [() => shiftColumnWrap(board, -1, 1), "must be an integer from 0 to 2"],
    [() => shiftRowWrap(board, 0, NaN), "by must be an integer"],
    [() => rotateQuad(board, at(1, 0), "cw"), "(column 2, row 0) is a hole"],
    [() => rotateQuad(board, at(0, 1), "cw"), "is off the 3×2 board"],
    [() => rotateQuad(board, at(0, 0), "left"), 'direction must be "cw" or "ccw"'],
  ])("is named: case %#", (call, message) => {
    expect(thrownBy(call)).toMatchObject({ code: "bad-argument", message: expect.stringContaining(message) });
  });
});
