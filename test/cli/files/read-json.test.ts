import fc from "fast-check";
import { writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { Failure } from "../../../src/cli/failure.js";
import { readJson } from "../../../src/cli/files/read-json.js";
import { folder } from "../support.js";

const level = { preset: "saga", name: "Café – “déjà”", moves: 20, board: ["???", "???"] };
const text = JSON.stringify(level, null, 2);
const read = (content) => readJson(folder({ "level.json": content }).path("level.json")).value;
const utf16 = (content) => Buffer.from(content, "utf16le");

describe("a file as people save it", () => {
  const windows1252 = text.replace("–", "\x96").replace("“", "\x93").replace("”", "\x94");
  it.each(
    Object.entries({
      "UTF-8 with a mark": `\uFEFF${text}`,
      "UTF-16 LE": utf16(`\uFEFF${text}`),
      "UTF-16 BE": utf16(`\uFEFF${text}`).swap16(),
      "UTF-16 LE with no mark": utf16(text),
      "UTF-16 BE with no mark": utf16(text).swap16(),
      "Windows-1252": Buffer.from(windows1252, "latin1"),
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
