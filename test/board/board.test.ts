import { isHole, listTiles, parseBoard, place, tileAt } from "tilefall";
import { describe, expect, it } from "vitest";
import { at, thrownBy } from "../support/words.js";

describe("reading a board", () => {
  const board = parseBoard("A#/.B");

  it("gives plain tiles, each with an id of its own", () => {
    const [first, second] = listTiles(board);
    expect(first).toStrictEqual({
      tile: { id: expect.any(Number), kind: "plain", color: 0 },
      at: at(0, 0),
      layer: "piece",
    });
    expect(second.tile).toEqual(tileAt(board, at(1, 1)));
    expect(second.tile.id).not.toBe(first.tile.id);
  });

  it.each([at(-1, 0), at(2, 0), at(0, -1), at(0, 2), at(-1, 2), at(3, 0)])(
    "finds no tile and no hole off the board, at %j",
    (cell) => {
      expect([tileAt(board, cell), tileAt(board, cell, "cover"), isHole(board, cell)]).toEqual([
        undefined,
        undefined,
        false,
      ]);
    },
  );

  it("holds one tile on each layer of a cell, listed from bottom to top", () => {
    const stacked = ["cover", "fixture", "floor"].reduce(
      (below, layer) => place(below, at(0, 0), { kind: layer, color: null }, layer).board,
      parseBoard("A"),
    );
    expect(listTiles(stacked).map(({ tile }) => tile.kind)).toEqual(["fixture", "floor", "plain", "cover"]);
    expect(tileAt(stacked, at(0, 0), "floor").kind).toBe("floor");
  });

  it.each([
    [() => tileAt("AB", at(0, 0)), /^board must be a board/],
    [() => listTiles(null), /^board must be a board/],
    [() => listTiles({ width: 2, height: 2 }), /^board must be a board/],
    [() => tileAt(board, [0, 0]), /^cell\.col must be an integer/],
    [() => isHole(board, at(0, 0.5)), /^cell\.row must be an integer, but is 0\.5/],
    [() => tileAt(board, at(0, 0), "roof"), /^layer must be one of ground, fixture, floor, piece, cover/],
  ])("names a wrong argument: case %#", (call, message) => {
    const error = thrownBy(call);
    expect(error).toBeInstanceOf(Error);
    expect(error).toMatchObject({
      name: "TilefallError",
      code: "bad-argument",
      message: expect.stringMatching(message),
    });
  });
});
