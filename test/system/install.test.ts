import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createGame, formatBoard } from "tilefall";
import { afterAll, beforeAll, expect, it } from "vitest";
import { run } from "../package/support.js";
import { installPacked } from "./support/install.js";

const app = mkdtempSync(join(tmpdir(), "tilefall-app-"));
let packed;

beforeAll(() => void (packed = installPacked(app)));
afterAll(() => rmSync(app, { recursive: true }));

it("packs the build, the manual with what it points to, the schema and the notices, and nothing else", () => {
  const paths = packed.files.map(({ path }) => path);
  expect(paths.filter((path) => /node_modules|examples\/dist/.test(path))).toEqual([]);
  expect(paths.filter((path) => path.startsWith("examples/tiled/"))).toHaveLength(3);
  const others = paths.filter((path) => !/^(dist|docs|examples|src\/parts\/kinds)\//.test(path));
  expect(others.sort()).toEqual([
    "CHANGELOG.md",
    "LICENSE",
    "README.md",
    "THIRD-PARTY-NOTICES.md",
    "level.schema.json",
    "package.json",
  ]);
});

it("has no dead link in its pages", () => {
  const pages = packed.files
    .map(({ path }) => join(app, "node_modules/tilefall", path))
    .filter((path) => path.endsWith(".md"));
  const targets = pages.flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/\]\(([^)#:]+)[)#]/g)].map(([, link]) => join(dirname(page), link)),
  );
  expect(targets.length).toBeGreaterThan(20);
  expect(targets.filter((target) => !existsSync(target))).toEqual([]);
});

it("installs none of the optional peers", () => {
  expect(["bullmq", "ioredis", "fast-check"].filter((name) => existsSync(join(app, "node_modules", name)))).toEqual([]);
});

it.each([
  ["module", (name) => `await import("${name}")`],
  ["commonjs", (name) => `require("${name}")`],
])("deals, and plays on threads, as %s", (type, load) => {
  const script = `
    const { createGame, formatBoard } = ${load("tilefall")};
    ${["replay", "timeline", "gestures", "controller", "duel", "bots", "queue"].map((name) => `${load(`tilefall/${name}`)};`).join("")}
    console.log(formatBoard(createGame({ preset: "saga" }).start(1).board));
    (${load("tilefall/node")}).simulateParallel({ preset: "sameGame" }, { bot: "random", games: 9, seed: 1, threads: 2 })
      .then((report) => console.log(report.games));`;
  const file = type === "module" ? "app.mjs" : "app.cjs";
  writeFileSync(join(app, file), script);
  expect(run(app, process.execPath, file)).toBe(`${formatBoard(createGame({ preset: "saga" }).start(1).board)}\n9`);
});

it("has a command that saves a game and verifies it", () => {
  const tilefall = (...args) => JSON.parse(run(app, join(app, "node_modules/.bin/tilefall"), ...args, "--json"));
  const { score } = tilefall("play", "blast", "--seed", "1", "--bot", "greedy", "--moves", "5", "--out", "replay.json");
  expect(tilefall("verify", "replay.json")).toMatchObject({ score, movesPlayed: 5 });
});
