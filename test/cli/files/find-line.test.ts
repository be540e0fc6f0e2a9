import { expect, it } from "vitest";
import { lineFinder } from "../../../src/cli/files/find-line.js";

const text = `// a level
{ "colours": 4,
  "layers": [
    { "rows": [
        "..",
        "x" ],
      "legend": { "#": {} },
      "extra": 1 } ] }`;

it.each([
  ['unknown field "colours". Did you mean "colors"?', 2],
  ["layers[0].rows[1] has 1 cell", 6],
  ['layers[0].legend["#"].kind is missing', 7],
  ['layers[0]: unknown field "extra"', 8],
  ["preset is missing", undefined],
])("finds the line of: %s", (problem, line) => {
  expect(lineFinder(text)(problem)).toBe(line);
  expect(lineFinder(text.replaceAll("\n", "\r\n"))(problem)).toBe(line);
});

it("goes by a problem's path, whatever its words", () => {
  expect(lineFinder('{\n"moves": 1,\n"goals": [\n{},\n{}]}')("moves are few", ["goals", 1])).toBe(5);
});
