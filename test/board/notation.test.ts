import { formatBoard, isHole, parseBoard, tileAt } from "tilefall";
import { describe, expect, it } from "vitest";
import { drawRows } from "../support/chance.js";
import { at, thrownBy } from "../support/words.js";

describe("the notation", () => {
  it("counts colors from A, with . for empty, # for a hole and * for no color", () => {
    const board = parseBoard("AZ./#*C");
    expect(board).toMatchObject({ width: 3, height: 2 });
    expect([at(0, 0), at(1, 0), at(1, 1), at(2, 1)].map((cell) => tileAt(board, cell).color)).toEqual([0, 25, null, 2]);
    expect([tileAt(board, at(2, 0)), isHole(board, at(2, 0))]).toEqual([undefined, false]);
    expect([tileAt(board, at(0, 1)), isHole(board, at(0, 1))]).toEqual([undefined, true]);
  });

  it("is written in capitals, with a line break between rows", () => {
    expect(formatBoard(parseBoard("az./#*c"))).toBe("AZ.\n#*C");
    expect(formatBoard(parseBoard("09/12"))).toBe("AJ\nBC");
  });

  it.each([
    ["line breaks", "AB.\n#CA"],
    ["a list of rows", ["AB.", "#CA"]],
    ["small letters", "ab./#cA"],
    ["digits", "01./#20"],
    ["spaces and tabs", "  A B\t.\n  # C A  "],
    ["commas and semicolons", "A,B,.\n#;C;A"],
    ["blank lines", "\n\nAB.\n \n#CA\n"],
    ["CRLF and a BOM", "\uFEFFAB.\r\n#CA\r\n"],
  ])("gives the same board with %s", (_, text) => {
    expect(parseBoard(text)).toEqual(parseBoard("AB./#CA"));
  });

  it.each([
    ["ABC/ABC/AB", /row 2 has 2 cells, but row 0 has 3/],
    ["AB/ABC/ABC", /^board row 0 has 2 cells, but row 1 has 3$/],
    ["AB/ABC", /^board row 1 has 3 cells, but row 0 has 2$/],
    ["AB/A!", /row 1 has "!"/],
    ["AB/A?", /row 1 has "\?"/],
    ["AÄ", /row 0 has "Ä"/],
    ["AB/01", /row 1 mixes letters and digits/],
    ["A1", /row 0 mixes letters and digits/],
    [" \n ", /is empty/],
    [[], /is empty/],
    [null, /not text/],
    [["AB", 12], /not text/],
  ])("refuses %j as bad-board", (text, message) => {
    expect(thrownBy(() => parseBoard(text))).toMatchObject({
      code: "bad-board",
      message: expect.stringMatching(message),
    });
  });

  it("takes boards from 1×1 to 128×128, and calls anything past that too-large", () => {
    const parse = (width, height) => parseBoard(drawRows(width, height, () => "A"));
    expect(parse(1, 1)).toMatchObject({ width: 1, height: 1 });
    expect(parse(128, 128)).toMatchObject({ width: 128, height: 128 });
    expect(thrownBy(() => parse(129, 1)).code).toBe("too-large");
    expect(thrownBy(() => parse(1, 129)).code).toBe("too-large");
  });
});
