import { basename } from "node:path";
import { expect, it } from "vitest";
import { findLevel, findLevels } from "../../src/cli/find-levels.js";
import { folder } from "./support.js";

const level = { preset: "saga" };
const files = {
  "levels/level-10.json": level,
  "levels/Level-3.JSON": level,
  "levels/level-2.json": level,
  "levels/._level-2.json": "",
  "levels/baseline.json": '\uFEFF{\r\n  "tilefall": "baseline",\r\n<<<<<<< HEAD',
  "levels/report.json": Buffer.from('\uFEFF[{"file":"a.json"}]', "utf16le"),
  "levels/fit.json": '{"error":0.04,"errorOfMean":0.2,"levels":[]}',
  "levels/report.csv": "\uFEFFlevel,source,bot,seed",
  "levels/more/boss.json": level,
  "old [1] (copy)/a (2).json": level,
  "old [1] (copy)/b[1].json": level,
  "old [1] (copy)/b1.json": level,
  "empty/notes.txt": "",
};
const ALL = ["level-2.json", "Level-3.JSON", "level-10.json"];

function find(...sources) {
  const { root } = folder(files);
  const found = findLevels(sources.map((source) => `${root}/${source}`));
  return found.map(({ source, failure }) => failure?.message.replaceAll(`${root}/`, "") ?? basename(source));
}

it.each([
  [["levels"], ALL],
  [["levels\\"], ALL],
  [["levels/*.json"], ALL],
  [["levels\\*.json"], ALL],
  [["empty/../levels/l*"], ALL],
  [["levels/*"], [...ALL, "boss.json"]],
  [["levels/**/*.json"], [...ALL, "boss.json"]],
  [["levels/level-{10,2}.json"], ["level-2.json", "level-10.json"]],
  [["old [1] (copy)"], ["a (2).json", "b1.json", "b[1].json"]],
  [["old [1] (copy)/b[1].json"], ["b[1].json"]],
  [["old [1] (copy)/*(2).json"], ["a (2).json"]],
  [
    ["levels/level-10.json", "levels/./"],
    ["level-10.json", "level-2.json", "Level-3.JSON"],
  ],
  [["levels/baseline.json", "levels/level-2.json"], ["level-2.json"]],
])("finds the levels of %j", (sources, names) => {
  expect(find(...sources)).toEqual(names);
});

it.each([
  ["levels/*.jsn", "no file matches levels/*.jsn"],
  ["missing/*.json", "no file matches missing/*.json"],
  ["empty", "empty is a folder with no .json file in it"],
  ["levels/base*", "levels/baseline.json: this is a baseline, not a level"],
  ["levels/level-{2..10}.json", expect.stringContaining("List the numbers")],
])("names %s, which stands for no level, even among others", (source, message) => {
  expect(find("levels/more", source)).toEqual(["boss.json", message]);
});

it("takes one match for one level, and no more", () => {
  const { path } = folder(files);
  expect(basename(findLevel(path("levels/more")))).toBe("boss.json");
  expect(() => findLevel(path("levels"))).toThrow(/has 3 files.*Name one level/);
});

it("keeps a preset's name for the preset, and says how to name the folder", () => {
  const { stdout, stderr } = folder({ "saga/1.json": level }).tilefall("check", "saga", "./saga", "--json");
  expect(JSON.parse(stdout).map(({ file }) => file)).toEqual(["saga", "./saga/1.json"]);
  expect(stderr).toContain("For the folder, write ./saga");
});
