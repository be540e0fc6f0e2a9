import { createGame, formatBoard, parseBoard } from "tilefall";
import { describe, expect, it } from "vitest";
import { thrownBy } from "../support/words.js";

describe("a pasted sheet", () => {
  it.each([
    ["A,A,,B,B\nB,C,,C,A", /row 0 has a blank cell. Write \./],
    ["A;B;C\nB; ;C", /row 1 has a blank cell/],
    ["A\t\tA\tB\nB\tC\t\tC", /row 0 has a blank cell.*\n.*row 1 has a blank cell/],
    ["A,B,\n,B,A", /row 1 has a blank cell/],
    ["\tA\tB\nB\tA\t", /row 1 has a blank cell/],
    ["10,1,1\n1,2,10", /row 0 has "10".*letter/],
    ["1 2 3 4\n1 10 2", /row 1 has "10"/],
    ["1.0,2.0\n2.0,1.0", /row 0 has "1.0"/],
  ])("is refused where it is ambiguous: %j", (text, message) => {
    expect(thrownBy(() => parseBoard(text))).toMatchObject({
      code: "bad-board",
      message: expect.stringMatching(message),
    });
  });

  it.each([
    "A, B,\nB, A,\n",
    "\t\tAB\n\t\tBA",
    "A\tB\n\t\tB\tA",
    "A;B\n;\nB;A",
    ",A,B,,\n,B,A,,",
    "A,\tB\nB,\tA",
    "01,\n10,",
  ])("keeps its shape where it is not: %j", (text) => expect(formatBoard(parseBoard(text))).toBe("AB\nBA"));

  it.each([
    [["board", 0], { board: "?,,?,?/?,?,,?" }],
    [["layers", 0, "rows", 0], { layers: [{ rows: "1,,1,./.,.,.", legend: { 1: { kind: "jelly" } } }] }],
    [["layers", 0, "rows", 1], { layers: [{ rows: ".../11,.", legend: { 1: { kind: "jelly" } } }] }],
  ])("is held to the same in a level, at %j", (path, fields) => {
    const { code, details } = thrownBy(() => createGame({ preset: "saga", board: "???/???", ...fields }));
    expect([code, details[0].path]).toEqual(["bad-level", path]);
  });
});

describe("blank rows and cells", () => {
  const legend = { j: { kind: "jelly" } };
  const mapped = (rows, board = { width: 4, height: 4 }) => ({ preset: "saga", board, layers: [{ rows, legend }] });
  const refusal = (level) => thrownBy(() => createGame(level)).message;

  describe.each([",,,", ";;;", "\t\t\t", "", "    "])("written %j", (blank) => {
    it.each([
      [[blank, blank, "j...", "...j"], "row 0, row 1"],
      [["j...", blank, blank, "...j"], "row 1, row 2"],
      [["j...", "...j", blank, blank], "row 2, row 3"],
      [[blank, "j...", "...j", blank], "row 0, row 3"],
    ])("are named in a map that is short without them: %j", (rows, named) => {
      const texts = [rows, rows.join("/"), rows.join("\n"), `${rows.join("\r\n")}\r\n`, `\n${rows.join("\n")}\n  `];
      for (const text of texts) {
        expect(refusal(mapped(text))).toBe(
          `layers[0].rows has 2 rows, but the board is 4 high. Blank rows do not count (${named}). Write . in each blank cell`,
        );
      }
    });

    it("are passed over in a map that fits without them", () => {
      const rows = ["j...", "....", "....", "...j"];
      const spaced = [blank, ...rows.slice(0, 2), blank, ...rows.slice(2), blank];
      for (const text of [spaced, spaced.join("\n")])
        expect(createGame(mapped(text)).level.layers[0].rows).toEqual(rows);
    });

    it("are named in a board that is too low for what is on it", () => {
      const board = ["????", blank, "????", "????"];
      const [gravity, foot] = [Array(4).fill("vvvv"), { col: 0, row: 3 }];
      const named = /Blank board rows do not count \(row 1\)\. Write \./;
      expect(refusal(mapped("j.../..../..../...j", board))).toMatch(named);
      expect(refusal({ preset: "saga", board, gravity })).toMatch(named);
      expect(refusal({ preset: "saga", board, inlets: [foot] })).toMatch(named);
      expect(refusal({ preset: "pairs", board: ["....", blank, "....", "AB.."] })).toMatch(named);
      expect(thrownBy(() => parseBoard(["ABAB", blank, "BABA", "ABAB"], { gravity })).message).toMatch(named);
    });

    it("are named in gravity and in a piece", () => {
      for (const gravity of [
        ["vv", blank],
        ["vv", blank, "vv"],
      ]) {
        expect(thrownBy(() => parseBoard("AB/BA", { gravity })).message).toMatch(/^gravity\[1\] is blank\. Fill/);
        expect(refusal({ preset: "saga", board: "??/??", gravity })).toMatch(/^gravity\[1\] is blank\. Fill/);
      }
      expect(refusal({ preset: "columns", pieces: [`A/${blank}/B`] })).toMatch(/\(row 1\)\. Write a color/);
    });

    it("are counted and named when a board is refused for something else", () => {
      expect(thrownBy(() => parseBoard(["A,B,A,B", blank, "A,,B,A"])).message).toMatch(
        /^board row 2 has a blank cell.*Blank rows do not count \(row 1\)/,
      );
      expect(thrownBy(() => parseBoard([blank, blank])).message).toMatch(/is empty, blank/);
    });
  });

  it("are not blamed where there are none", () => {
    expect(refusal(mapped("j.../...j"))).toBe("layers[0].rows has 2 rows, but the board is 4 high");
    expect(thrownBy(() => parseBoard("\n  ABC\n  AB\n  ")).message).toBe("board row 1 has 2 cells, but row 0 has 3");
  });

  it("are named up to five", () => {
    expect(refusal(mapped(Array(9).fill(""), { width: 4, height: 9 }))).toMatch(/row 3, row 4, …\)/);
  });

  it("are named at the end of a row that is short without them", () => {
    const advice = /Write \. in each blank cell/;
    expect(refusal(mapped("j,j,,/j,j,j,j/j,j,j,j/j,j,j,j"))).toMatch(advice);
    for (const text of ["A,B,C\nA,B,", "A\tB\t\nA\tB\tC"])
      expect(thrownBy(() => parseBoard(text)).message).toMatch(advice);
  });
});
