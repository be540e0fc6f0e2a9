import fc from "fast-check";
import { writeFileSync } from "node:fs";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { Failure } from "../../../src/cli/failure.js";
import { readJson } from "../../../src/cli/files/read-json.js";
import { folder } from "../support.js";

const level = { preset: "saga", name: "Café – “déjà”", moves: 20, board: ["???", "???"] };
const text = JSON.stringify(level, null, 2);
const read = (content) => readJson(folder({ "level.json": content }).path("level.json")).value;
const utf16 = (content) => Buffer.from(content, "utf16le");

describe("a file as people save it", () => {
  it.each(
    Object.entries({
      "UTF-8 with a mark": `\uFEFF${text}`,
      "UTF-16 LE": utf16(`\uFEFF${text}`),
      "UTF-16 BE": utf16(`\uFEFF${text}`).swap16(),
      "two marks": `\uFEFF\uFEFF${text}`,
      CRLF: text.replaceAll("\n", "\r\n"),
      "CR and a comment": `// first\n${text}`.replaceAll("\n", "\r"),
      comments: `/* a */ ${text.replace("20,", "20, // b")} // c`,
      "trailing commas": text.replace('"\n  ]\n', '",\n  ],\n'),
      "non-breaking spaces": text.replaceAll("  ", "\u00a0\u00a0"),
      "a field repeated with the same value": text.replace('"moves"', '"moves": 20, "moves"'),
    }),
  )("reads the same with %s", (_, content) => {
    expect(read(content)).toEqual(level);
  });

  it.each([
    ["Windows-1252", "436166e9"],
    ["Windows-1251", "d3f0eee2e5edfc"],
    ["GBK", "b9d8bfa8"],
    ["Shift-JIS", "83588365815b8357"],
  ])("plays in %s, and says that its name is lost", (_, name) => {
    const parts = [Buffer.from('{ "name": "'), Buffer.from(name, "hex"), Buffer.from('", "preset": "saga" }')];
    const { tilefall } = folder({ "level.json": Buffer.concat(parts) });
    const { status, stdout, stderr } = tilefall("play", "level.json", "--bot", "random", "--moves", "2", "--json");
    expect([status, JSON.parse(stdout).movesPlayed, stderr]).toEqual([0, 2, expect.stringMatching(/not UTF-8/)]);
  });

  it("takes a word processor's quotes for plain ones", () => {
    expect(read("{ “preset”: “saga” }")).toEqual({ preset: "saga" });
  });
});

describe("a file that cannot be read", () => {
  it.each([
    ["", /is empty/],
    ["\uFEFF \r\n", /is empty/],
    ["// nothing", /line 1.*expected a value/],
    ['{\r\n"a": 1\r\n"b": 2}', /line 3, column 1: expected ","/],
    ['{\n"a" 1}', /line 2, column 5: expected ":"/],
    ['{\n"a": [1,\n', /line 3.*cut off/],
    ["{\n'a': 1}", /line 2.*double quotes/],
    ['{\u00a0"a": 1,\n"b" 2}', /line 2.*expected ":"/],
    ['{"a": 1,\n"a": 2}', /line 2, column 1: "a" is given twice/],
    ["{}\n{}", /line 2.*one value/],
    [Buffer.from([0x50, 0x4b, 3, 4, 0, 0]), /not a text file/],
    [utf16("{}"), /UTF-16 with no byte order mark/],
  ])("names the cause in %j", (content, message) => {
    expect(() => read(content)).toThrow(message);
  });

  it("refuses deep nesting before the stack runs out", () => {
    expect(read("[".repeat(100) + "]".repeat(100))).toHaveLength(1);
    expect(() => read("[".repeat(1e6))).toThrow(/column 101: nested too deeply/);
  });

  it("takes 16 MB and not a byte more", () => {
    const padded = (size) => `/*${"x".repeat(size - 5)}*/1`;
    expect(read(padded(16 << 20))).toBe(1);
    expect(() => read(padded((16 << 20) + 1))).toThrow(/too large/);
  });

  it("refuses more values than a small heap could hold", () => {
    expect(() => read(`[${"0,".repeat(1_200_000)}]`)).toThrow(/too large.*1,200,000 values/);
    expect(() => read(`[${Array.from({ length: 100_001 }, (_, n) => `{"${n}":0}`).join()}]`)).toThrow(/too large/);
  });

  it("tells a folder from a missing file", () => {
    const { root, path } = folder();
    expect(() => readJson(root)).toThrow(/is a folder/);
    expect(() => readJson(path("none.json"))).toThrow(/none\.json: there is no such file/);
  });
});

it("keeps __proto__ an ordinary field", () => {
  const value = read('{ "__proto__": { "preset": "saga" } }');
  expect([Object.keys(value), Object.getPrototypeOf(value)]).toEqual([["__proto__"], Object.prototype]);
});

it("agrees with JSON.parse, and meets a damaged file with a value or a failure", () => {
  const path = folder().path("any.json");
  const warnings = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => warnings.mockRestore());
  const property = fc.property(
    fc.json({ maxDepth: 4 }),
    fc.nat(),
    fc.uint8Array({ maxLength: 4 }),
    (json, at, junk) => {
      const bytes = Buffer.from(json);
      writeFileSync(path, bytes);
      expect(readJson(path).value).toEqual(JSON.parse(json));
      writeFileSync(path, Buffer.concat([bytes.subarray(0, at % bytes.length), junk]));
      try {
        readJson(path);
      } catch (error) {
        expect(error).toBeInstanceOf(Failure);
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 200 });
});
