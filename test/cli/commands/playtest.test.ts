import { readFileSync, writeFileSync } from "node:fs";
import { createGame } from "tilefall";
import { movesForWinRate, simulate } from "tilefall/bots";
import { expect, it } from "vitest";
import { folder } from "../support.js";

const level = { preset: "matchThree", moves: 4, goals: [{ color: 0, count: 9 }] };
const run = { bot: "random", games: 40, seed: "a" };
const options = ["--bot", "random", "--games", "40", "--seed", "a"];

it("prints the library's reports in order, and nothing else where there is no terminal", () => {
  const { stdout, stderr } = folder({ "a.json": level }).tilefall(
    "playtest",
    "a.json",
    "sameGame",
    ...options,
    "--json",
  );
  const expected = Object.entries({ "a.json": level, sameGame: { preset: "sameGame" } }).map(([file, each]) => ({
    file,
    name: file,
    ...simulate(createGame(each), run),
  }));
  expect([JSON.parse(stdout), stderr]).toEqual([expected, ""]);
});

it.each([3, 60, null])("finds the move limit for a win rate, from a limit of %s", (moves) => {
  const { tilefall } = folder({ "a.json": { ...level, moves } });
  const [report] = JSON.parse(tilefall("playtest", "a.json", ...options, "--win-rate", "60%", "--json").stdout);
  expect(report.movesForWinRate).toBeGreaterThan(9);
  expect(report.movesForWinRate).toBe(movesForWinRate(createGame(level), 0.6, run));
});

it("plays a range of stages, and saves a row and a section for each", () => {
  const { tilefall, path } = folder();
  const { stdout } = tilefall(
    "playtest",
    "collapse",
    "--stage",
    "2-4",
    ...options,
    "--csv",
    "a.csv",
    "--html",
    "a.html",
  );
  for (const text of [stdout, readFileSync(path("a.csv"), "utf8"), readFileSync(path("a.html"), "utf8")]) {
    expect([...new Set(text.match(/(?<=collapse, stage )\d/g))]).toEqual(["2", "3", "4"]);
  }
});

it("names every bad level before it plays any", () => {
  const { tilefall } = folder({ "a.json": { ...level, colours: 3 }, "b.json": { ...level, moves: -1 } });
  const stderr = expect.stringMatching(/a\.json: .*colours[^]*b\.json: .*moves/);
  expect(tilefall("playtest", "saga", "a.json", "b.json")).toMatchObject({ status: 1, stdout: "", stderr });
});

it("runs a user's mechanics on its threads, and keeps the levels before one that fails", () => {
  const { tilefall } = folder({
    "m.mjs": `export default [{ name: "tip", afterMove: (c) => c.score(1e6) }, { name: "faulty", afterMove() { throw new Error("oops"); } }];`,
    "a.json": { preset: "matchThree", moves: 1, mechanics: ["tip"] },
    "b.json": { preset: "matchThree", mechanics: ["faulty"] },
  });
  const { status, stdout, stderr } = tilefall("playtest", "a.json", "b.json", ...options, "--mechanics", "m.mjs");
  expect(stdout).toMatch(/^a\.json .* 1,000,\d{3} /m);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/only 1 of the 2[^]*b\.json: .*oops/)]);
});

it("tells apart two levels of one name", () => {
  const { tilefall } = folder({ "a.json": { ...level, name: "Draft" }, "b.json": { ...level, name: "Draft" } });
  expect(tilefall("playtest", "a.json", "b.json", ...options).stdout).toMatch(/a\.json: Draft[^]*b\.json: Draft/);
});

it("plays every level on the same threads", () => {
  const { tilefall, path } = folder({
    "m.mjs": `import { appendFileSync } from "node:fs";
      import { isMainThread } from "node:worker_threads";
      if (!isMainThread) appendFileSync("threads.txt", "started\\n");
      export default { name: "idle" };`,
    "a.json": level,
  });
  const { status } = tilefall("playtest", "a.json", "sameGame", ...options, "--threads", "1", "--mechanics", "m.mjs");
  expect([status, readFileSync(path("threads.txt"), "utf8")]).toEqual([0, "started\n"]);
});

it("measures a level at one skill, and at five", () => {
  const { tilefall, path } = folder({ "a.json": level });
  const flags = ["--games", "8", "--seed", "a", "--threads", "1", "--skill", "60%", "--by-skill", "--json"];
  const [report] = JSON.parse(tilefall("playtest", "a.json", ...flags, "--html", "a.html", "--csv", "a.csv").stdout);
  const at = (skill) => simulate(createGame(level), { bot: "casual", skill, games: 8, seed: "a" });
  const bySkill = [0, 0.25, 0.5, 0.75, 1].map((skill) => ({ skill, winRate: at(skill).winRate, ci95: at(skill).ci95 }));
  expect(report).toEqual({ file: "a.json", name: "a.json", ...at(0.6), bySkill });
  expect(readFileSync(path("a.html"), "utf8")).toMatch(/not calibrated on people[^]*Win rate by skill/);
  expect(readFileSync(path("a.csv"), "utf8")).toContain(
    "unluckyAttempts,bestMoves,skill,winRateAtSkill0,winRateAtSkill25",
  );
});

it("refuses a skill for a bot that has none", () => {
  const { status, stderr } = folder({}).tilefall("playtest", "saga", "--bot", "greedy", "--skill", "0.5");
  expect([status, stderr]).toEqual([2, expect.stringContaining("--skill is for --bot casual")]);
});

const sure = { preset: "matchThree", moves: 1, target: 1 };
const hopeless = { ...sure, target: 1e7 };

it("fails the levels outside a band, and names them everywhere", () => {
  const { tilefall, path } = folder({ "sure.json": sure, "hopeless.json": hopeless });
  const { status, stdout, stderr } = tilefall(
    "playtest",
    ".",
    ...options,
    "--expect",
    "50-100%",
    "--csv",
    "a.csv",
    "--html",
    "a.html",
  );
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/^tilefall: \.\/hopeless\.json: too hard: 0\.0% won .*\n$/),
  ]);
  expect(stdout).toMatch(/^hopeless\.json .* too hard/m);
  expect(readFileSync(path("a.csv"), "utf8")).toMatch(/^hopeless.*,too-hard\r\nsure.*,ok\r$/m);
  expect(readFileSync(path("a.html"), "utf8")).toContain("hopeless.json: too hard");
  expect(tilefall("playtest", "hopeless.json", ...options)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("no win in 40 games"),
  });
});

it("keeps a baseline among the levels, starts no thread for those unchanged, and fails one that has moved", () => {
  const { tilefall, path } = folder({
    "m.mjs": `import { appendFileSync } from "node:fs";
      import { isMainThread } from "node:worker_threads";
      if (!isMainThread) appendFileSync("threads.txt", "started\\n");
      export default { name: "idle" };`,
    "a.json": sure,
    "b.json": sure,
  });
  const gate = (...more) =>
    tilefall(
      "playtest",
      "*.json",
      ...options,
      "--threads",
      "1",
      "--mechanics",
      "m.mjs",
      "--baseline",
      "base.json",
      "--json",
      ...more,
    );
  expect(gate()).toMatchObject({ status: 2, stderr: expect.stringContaining("Add --update") });
  expect(gate("--update").status).toBe(0);

  const again = gate("--expect", "0%-50%");
  expect([again.status, readFileSync(path("threads.txt"), "utf8")]).toEqual([1, "started\n"]);
  expect(JSON.parse(again.stdout)[0]).toMatchObject({ winRate: 1, expect: "too-easy", baseline: { played: false } });
  expect(JSON.parse(gate("--win-rate", "50%").stdout)[0].movesForWinRate).toBe(1);

  writeFileSync(path("b.json"), JSON.stringify(hopeless));
  expect(gate()).toMatchObject({ status: 1, stderr: expect.stringContaining("b.json: moved from 100.0% to 0.0%") });
  expect([gate("--update").status, gate().status]).toEqual([0, 0]);
});

it("leaves the baseline as it was when a level fails", () => {
  const before = '{ "tilefall": "baseline", "format": 1, "levels": {} }';
  const { tilefall, path } = folder({
    "m.mjs": `export default { name: "faulty", afterMove() { throw new Error("oops"); } };`,
    "a.json": sure,
    "b.json": { ...sure, mechanics: ["faulty"] },
    "base.json": before,
  });
  const { status, stderr } = tilefall(
    "playtest",
    ".",
    ...options,
    "--mechanics",
    "m.mjs",
    "--baseline",
    "base.json",
    "--update",
  );
  expect([status, stderr]).toEqual([1, expect.stringContaining("base.json was not updated")]);
  expect(readFileSync(path("base.json"), "utf8")).toBe(before);
});
