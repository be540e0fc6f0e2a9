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
