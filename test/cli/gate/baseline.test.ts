import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { Baseline } from "../../../src/cli/gate/baseline.js";
import { findingsOf } from "../../../src/cli/gate/findings.js";
import { loadAll } from "../../../src/cli/load-level.js";
import { folder } from "../support.js";
import { measured } from "./support.js";

const level = (name, moves) => ({ name, preset: "matchThree", moves, target: 900 });
const asked = { bot: "greedy", games: 1000, seed: "1" };

/** Two levels of one name and a third, with a baseline in which each won half its games. */
async function studio() {
  const { path } = folder({
    "levels/2.json": level("Twin", 2),
    "levels/10.json": level("Twin", 3),
    "levels/boss.json": level("Boss", 4),
  });
  const file = path("baseline.json");
  const open = async (options = {}, sources = [path("levels")], wins = 500) => {
    const levels = loadAll(sources, [], options.stage);
    const baseline = await Baseline.open(file, levels, { ...asked, ...options });
    const results = levels.map((each) => measured(each, wins));
    const compared = results.map((result) => ({ ...result, comparison: baseline.compare(result) }));
    return {
      baseline,
      statuses: compared.map(({ comparison }) => comparison.status),
      findings: findingsOf(compared, baseline.gone, options),
      recalled: levels.map((each) => baseline.recall(each)?.winRate),
      text: baseline.updated(results),
    };
  };
  const { text } = await open({ update: true });
  writeFileSync(file, text);
  return { path, file, open, text, edit: (name, value) => writeFileSync(path(name), JSON.stringify(value)) };
}

const keysOf = (text) => Object.keys(JSON.parse(text).levels);

it("recalls unchanged levels, and writes the same text again, even after Windows has had the file", async () => {
  const { file, open, text } = await studio();
  writeFileSync(file, `\uFEFF${text.replaceAll("\n", "\r\n")}`);
  expect(await open()).toMatchObject({ recalled: [0.5, 0.5, 0.5], text });
  expect(keysOf(text)).toEqual(["levels/2.json", "levels/10.json", "levels/boss.json"]);
});

it("changes three lines for an edited level, and keeps the levels that were not named", async () => {
  const { path, open, text, edit } = await studio();
  edit("levels/10.json", level("Twin", 1));
  const after = await open({}, [path("levels/10.json")], 100);
  expect(after).toMatchObject({ statuses: ["moved"], recalled: [undefined] });
  expect(after.text.split("\n").filter((line, index) => line !== text.split("\n")[index])).toHaveLength(3);
});

it("follows a renamed file, edited or not, and drops one that is gone", async () => {
  const { path, open, edit } = await studio();
  renameSync(path("levels/2.json"), path("levels/3.json"));
  rmSync(path("levels/10.json"));
  rmSync(path("levels/boss.json"));
  edit("levels/final.json", level("Boss", 9));
  edit("levels/fresh.json", level("Fresh", 8));
  const { baseline, statuses, text } = await open();
  expect([statuses, baseline.gone]).toEqual([["unchanged", "steady", "new"], ["levels/10.json"]]);
  expect(keysOf(text)).toEqual(["levels/3.json", "levels/final.json", "levels/fresh.json"]);
});

it("does not take a renamed level for another, whose rules an edit has given it", async () => {
  const { path, open, edit } = await studio();
  edit("levels/1.json", level("Boss", 3));
  rmSync(path("levels/boss.json"));
  renameSync(path("levels"), path("world"));
  expect((await open({}, [path("world")], 100)).statuses).toEqual(["moved", "unchanged", "unchanged"]);
});

it("follows levels that are renumbered to make room for a new one", async () => {
  const { path, file, open, edit } = await studio();
  renameSync(path("levels/boss.json"), path("levels/last.json"));
  renameSync(path("levels/10.json"), path("levels/boss.json"));
  edit("levels/10.json", level("Fresh", 8));
  const { baseline, statuses, text } = await open();
  expect([statuses, baseline.gone]).toEqual([["unchanged", "new", "unchanged", "unchanged"], []]);
  writeFileSync(file, text);
  expect(await open()).toMatchObject({ statuses: Array(4).fill("unchanged"), findings: [] });
});

it.each([
  ["another name", level("Chief", 9)],
  ["a copy of a level beside it", level("Twin", 2)],
])("compares a file that now has %s with what it held", async (_, edited) => {
  const { path, open, edit } = await studio();
  edit("levels/boss.json", edited);
  expect((await open({}, undefined, 100)).statuses).toEqual(["unchanged", "unchanged", "moved"]);
  expect((await open({}, [path("levels/boss.json")], 100)).statuses).toEqual(["moved"]);
});

it("keeps each stage of a preset", async () => {
  const { file, open } = await studio();
  writeFileSync(file, (await open({ stage: [1, 2] }, ["collapse"])).text);
  const { baseline, statuses } = await open({ stage: [2, 3] }, ["collapse"]);
  expect([statuses, baseline.gone]).toEqual([["unchanged", "new"], []]);
});

it.each([
  { bot: "random" },
  { games: 999 },
  { seed: "2" },
  { luck: 0.5 },
  { boosters: { hammer: 1 } },
  { maxMoves: 3 },
])("plays again with %j", async (other) => {
  const { baseline, statuses } = await (await studio()).open(other);
  expect(statuses).toEqual(["steady", "steady", "steady"]);
  expect(baseline.otherSettings).toContain(`(${Object.keys(other)})`);
});

it("plays again after another version, or other code in the mechanics", async () => {
  const { path, file, open, text } = await studio();
  writeFileSync(file, text.replace(/"version": "/, "$&0"));
  expect((await open()).recalled).toEqual([undefined, 0.5, 0.5]);
  const mechanics = path("m.mjs");
  writeFileSync(mechanics, 'export default { name: "idle" };');
  writeFileSync(file, (await open({ mechanics })).text);
  expect((await open({ mechanics })).recalled[0]).toBe(0.5);
  writeFileSync(mechanics, 'export default { name: "idle", afterMove() {} };');
  expect((await open({ mechanics })).recalled[0]).toBeUndefined();
});

it("says of a level that has moved which settings differ", async () => {
  const { open } = await studio();
  const { findings } = await open({ bot: "random" }, undefined, 100);
  expect(findings[0]).toEqual({ fails: true, text: expect.stringMatching(/10\.0% .*with other settings \(bot\)$/) });
});

it("takes an empty file for no baseline", async () => {
  const { file, open, text } = await studio();
  writeFileSync(file, "");
  await expect(open()).rejects.toThrow(/is empty/);
  expect((await open({ update: true })).text).toBe(text);
});

it.each([
  [/"tilefall": "baseline"/, '"tilefall": "model"', /not a baseline/],
  [/"format": 1/, '"format": 2', /newer format/],
  [/"wins": 500/, '"wins": 5000', /more wins than games/],
  [/"wins": 500/, '"wins": "500"', /damaged.*wins must be/],
  [/\n {2}"levels"/, "\n<<<<<<< HEAD$&", /line 4/],
])("refuses to update a file in which %s is %j", async (from, to, message) => {
  const { file, open } = await studio();
  writeFileSync(file, readFileSync(file, "utf8").replace(from, to));
  await expect(open({ update: true })).rejects.toThrow(message);
});
