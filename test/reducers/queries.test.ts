import { findMatches, floodSelect, parseBoard } from "tilefall";
import { describe, expect, it } from "vitest";
import { drawRows } from "../support/chance.js";
import { at, cells, thrownBy } from "../support/words.js";

const find = (text, rule?) => findMatches(parseBoard(text), rule);

describe("findMatches", () => {
  it("takes a whole straight run of three or more as one line", () => {
    expect(find("AABBBBBC")).toEqual([{ shape: "line", color: 1, cells: cells("20 30 40 50 60") }]);
  });

  it("lists crossing runs as two matches, rows before columns", () => {
    expect(find("A../A../AAA").map((match) => match.cells)).toEqual([cells("02 12 22"), cells("00 01 02")]);
  });

  it.each(["AA.A", "AA#A", "AA*A", "***", "...", "###", "BAA/ABB", "A../.A./..A"])("finds no line in %s", (text) => {
    expect(find(text)).toEqual([]);
  });

  it("finds groups of a least size, with their cells in reading order", () => {
    expect(find("BAB/AAB", { group: 3 })).toEqual([{ shape: "group", color: 0, cells: cells("10 01 11") }]);
  });

  it("counts each of two overlapping squares", () => {
    expect(find("AAA/AAA", { square: 2 }).map((match) => match.cells)).toEqual([
      cells("00 10 01 11"),
      cells("10 20 11 21"),
    ]);
  });

  it("matches nothing with an empty rule", () => {
    expect(find("AAA/AAA", {})).toEqual([]);
  });

  it.each([{ line: 1 }, { group: 2.5 }, { square: "2" }, { lines: 3 }, 3, null])("refuses the rule %j", (rule) => {
    expect(thrownBy(() => find("AAA", rule)).code).toBe("bad-argument");
  });
});

describe("floodSelect", () => {
  it("follows edges and not corners, and answers in reading order", () => {
    expect(floodSelect(parseBoard("ABA/BAA/ABA"), at(2, 2))).toEqual(cells("20 11 21 22"));
  });

  it("selects a lone tile", () => {
    expect(floodSelect(parseBoard("AB"), at(0, 0))).toEqual([at(0, 0)]);
  });

  it.each(["..", "##", "**"])("selects nothing in %s", (text) => {
    expect(floodSelect(parseBoard(text), at(0, 0))).toEqual([]);
  });

  it("refuses a cell off the board", () => {
    expect(thrownBy(() => floodSelect(parseBoard("A"), at(1, 0))).code).toBe("bad-argument");
  });

  it("follows a snake through the largest board without overflowing the stack", () => {
    const snake = drawRows(128, 128, (col, row) => (row % 2 === 0 || col === (row % 4 === 1 ? 127 : 0) ? "A" : "B"));
    expect(floodSelect(parseBoard(snake), at(0, 0))).toHaveLength(64 * 128 + 64);
  });
});
