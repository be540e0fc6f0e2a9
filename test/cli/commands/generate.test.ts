import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { generateLevel } from "tilefall/generate";
import { expect, it, vi } from "vitest";
import { CLI, folder } from "../support.js";

const QUICK = ["generate", "blast", "--size", "5x6", "--bot", "random"];
const SLOW = 120_000;
const read = (path) => readFileSync(path, "utf8");

it("prints the level that the library makes", { timeout: SLOW }, () => {
  const { stdout, status } = folder().tilefall(...QUICK, "--kinds", "crate", "--win-rate", "70%", "--seed", "a");
  const brief = { preset: "blast", width: 5, height: 6, kinds: ["crate"] };
  expect(JSON.parse(stdout)).toEqual(generateLevel(brief, { seed: "a", winRate: 0.7, bot: "random" }).level);
  expect(status).toBe(0);
});

it("writes the same campaign on any number of threads, and replaces a file only if forced", { timeout: SLOW }, () => {
  const { tilefall, path } = folder({ "01.json": "mine" });
  const run = (...more) => tilefall(...QUICK, "--levels", "2", "--kinds", "jelly,crate", "--out", ".", ...more);
  expect(run()).toMatchObject({ status: 2, stderr: expect.stringMatching(/01\.json is there already/) });
  expect(existsSync(path("02.json"))).toBe(false);

  expect(run("--resume", "--threads", "1").stdout).toMatch(/^02\.json +\d+ moves +\d+% won \(wanted 40%\) +crate\n$/);
  expect(read(path("01.json"))).toBe("mine");
  const second = read(path("02.json"));

  const made = JSON.parse(run("--force", "--threads", "2", "--json", "--html", "sheet.html", "--seed", "1").stdout);
  expect(made.map(({ file, wanted }) => [file, wanted])).toEqual([
    ["01.json", 0.9],
    ["02.json", 0.4],
  ]);
  expect(JSON.parse(read(path("01.json")))).toEqual(made[0].level);
  expect(read(path("02.json"))).toBe(second);
  expect(read(path("sheet.html")).match(/The board of Level \d/g)).toHaveLength(2);
});

it("keeps the finished levels, and pictures them, after Ctrl-C", { timeout: SLOW }, async () => {
  const { root, path } = folder();
  const args = [...QUICK, "--levels", "99", "--threads", "1", "--out", "levels", "--html", "sheet.html"];
  const child = spawn(process.execPath, [CLI, ...args], { cwd: root, stdio: "ignore" });
  const exit = once(child, "exit");
  await vi.waitUntil(() => existsSync(path("levels/01.json")), SLOW).finally(() => child.kill("SIGINT"));
  expect((await exit)[0]).toBe(130);
  const files = readdirSync(path("levels"));
  expect(files.length).toBeLessThan(99);
  for (const file of files) expect(JSON.parse(read(path(`levels/${file}`))).moves).toBeGreaterThan(0);
  expect(read(path("sheet.html")).match(/The board of Level/g)).toHaveLength(files.length);
});

it.each([
  ["saga --levels 3 --out new --kinds jelly,crat", 1, /Did you mean "crate"/],
  ["saga --size big", 2, /7x9/],
  ["saga --levels 2 --out mine.json", 2, /a file, not a folder/],
  ["saga --out mine.json --resume --html mine.json", 2, /already uses that file/],
])("refuses %s, and writes nothing", (line, status, message) => {
  const { tilefall, root, path } = folder({ "mine.json": "mine" });
  expect(tilefall("generate", ...line.split(" "))).toMatchObject({ status, stderr: expect.stringMatching(message) });
  expect([readdirSync(root), read(path("mine.json"))]).toEqual([["mine.json"], "mine"]);
});
