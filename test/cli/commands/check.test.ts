import { createGame } from "tilefall";
import { expect, it } from "vitest";
import { folder } from "../support.js";

const files = {
  "good.json": { preset: "saga" },
  "bad.json": { preset: "saga", colours: 4, moves: "ten" },
  "broken.json": '{\n"preset" "saga" }',
  "doubtful.json": { preset: "sameGame", board: "AAB/ABB", goals: [{ color: 0, count: 50 }] },
};

it("reports every problem of every file in one run, with its line", () => {
  const { status, stdout } = folder(files).tilefall("check", "missing.json", ...Object.keys(files));
  expect(stdout).toMatch(/^error +cannot read missing\.json/m);
  expect(stdout).toMatch(/^ok +good\.json/m);
  expect(stdout).toMatch(/^error +bad\.json: line 3: .*"colours"/m);
  expect(stdout).toMatch(/^error +bad\.json: line 4: moves/m);
  expect(stdout).toMatch(/^error +broken\.json: line 2, column 10/m);
  expect(stdout).toMatch(/^warning +doubtful\.json: line 5: goals\[0\]/m);
  expect([status, stdout.split("\n").at(-2)]).toEqual([2, "5 levels: 4 errors, 1 warning."]);
});

it.each([
  [["good.json", "doubtful.json"], 0],
  [["doubtful.json", "--strict"], 1],
  [["bad.json", "good.json"], 1],
  [["broken.json", "bad.json"], 2],
])("check %j exits with %i", (args, status) => {
  expect(folder(files).tilefall("check", ...args).status).toBe(status);
});

it("prints its findings as JSON", () => {
  const found = JSON.parse(folder(files).tilefall("check", "good.json", "bad.json", "--json").stdout);
  expect(found.map(({ file, ok, problems }) => [file, ok, problems.length])).toEqual([
    ["good.json", true, 0],
    ["bad.json", false, 2],
  ]);
  expect(found.map(({ fingerprint }) => fingerprint)).toEqual([createGame(files["good.json"]).fingerprint, undefined]);
});

it("gives the paths and codes of problems and warnings in its JSON", () => {
  const found = JSON.parse(folder(files).tilefall("check", "bad.json", "doubtful.json", "--json").stdout);
  expect(found.map(({ details }) => details)).toMatchObject([
    [
      { path: ["colours"], code: "unknown-field" },
      { path: ["moves"], code: "wrong-value" },
    ],
    [{ path: ["goals", 0], code: "goal-too-high", limit: 3 }],
  ]);
});
