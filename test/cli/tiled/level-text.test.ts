import { expect, it } from "vitest";
import { levelLines } from "../../../src/cli/tiled/level-text.js";
import { folder } from "../support.js";

it("keeps a row to a line, and what is short on one", () => {
  const level = { preset: "saga", goals: [{ color: 0, count: 9 }], meta: { a: [], b: {} }, board: ["??", "#?"] };
  expect(levelLines(level, folder().root)).toEqual([
    "{",
    '  "preset": "saga",',
    '  "goals": [{ "color": 0, "count": 9 }],',
    '  "meta": { "a": [], "b": {} },',
    '  "board": [',
    '    "??",',
    '    "#?"',
    "  ]",
    "}",
  ]);
});

it("points to the schema of the project that the file is in", () => {
  const { path } = folder({ "node_modules/tilefall/level.schema.json": {} });
  const schemaIn = (name: string) => JSON.parse(levelLines({ preset: "saga" }, path(name)).join("")).$schema;
  expect([".", "game/levels"].map(schemaIn)).toEqual([
    "./node_modules/tilefall/level.schema.json",
    "../../node_modules/tilefall/level.schema.json",
  ]);
});
