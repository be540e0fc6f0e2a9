import { describe, expect, it } from "vitest";
import { createGame, floodSelect, neighbors, parseBoard } from "tilefall";
import { cellUnder, extentOf, pointOf, rectangle } from "../../src/board/plane.js";

const HEX_ROWS = { tiling: "hexRows", gravity: "none" } as const;
const at = (col: number, row: number) => ({ col, row });

describe("hexRows", () => {
  it("has its odd rows half a cell to the right", () => {
    const board = parseBoard("ABC/BAB/BAC", HEX_ROWS);
    expect(neighbors(board, at(1, 1))).toEqual([at(1, 0), at(2, 0), at(0, 1), at(2, 1), at(1, 2), at(2, 2)]);
    expect(neighbors(board, at(1, 2))).toEqual([at(0, 1), at(1, 1), at(0, 2), at(2, 2)]);
    expect(floodSelect(board, at(1, 0))).toEqual([at(1, 0), at(0, 1), at(0, 2)]);
  });

  it("lies on the plane with its rows √3/2 apart, above the board too", () => {
    expect(pointOf(at(2, -1), "hexRows")).toEqual({ x: 2.5, y: -Math.sqrt(3) / 2 });
    expect(extentOf(parseBoard("AB/AB/AB", HEX_ROWS))).toEqual({ width: 2.5, height: Math.sqrt(3) + 1 });
    expect(extentOf(parseBoard("AB", HEX_ROWS))).toEqual({ width: 2.5, height: 1 });
    for (const cell of rectangle(at(-2, -2), 5, 5)) {
      const { x, y } = pointOf(cell, "hexRows");
      for (let angle = 0; angle < 6.3; angle += 0.5) {
        const point = { x: x + 0.5 + 0.49 * Math.cos(angle), y: y + 0.5 + 0.49 * Math.sin(angle) };
        expect(cellUnder(point, "hexRows")).toEqual(cell);
      }
    }
  });

  it.each([undefined, "down", "up", "left", ["vv", "vv"]] as const)("refuses the gravity %j", (gravity) => {
    const refusal = (code: string) =>
      expect.objectContaining({
        code,
        message: expect.stringContaining('gravity must be "none" with tiling "hexRows"'),
      });
    expect(() => parseBoard("AB/BA", { tiling: "hexRows", gravity })).toThrow(refusal("bad-board"));
    const level = { preset: "link", board: { width: 2, height: 2 }, tiling: "hexRows", gravity };
    expect(() => createGame(level)).toThrow(refusal("bad-level"));
  });
});
