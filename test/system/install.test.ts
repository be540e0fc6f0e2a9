import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createGame, formatBoard } from "tilefall";
import { afterAll, beforeAll, expect, it } from "vitest";
import { root, run } from "../package/support.js";

const app = mkdtempSync(join(tmpdir(), "tilefall-app-"));
let packed;

beforeAll(() => {
  [packed] = JSON.parse(run(root, "npm", "pack", "--ignore-scripts", "--json", "--pack-destination", app));
  writeFileSync(join(app, "package.json"), "{}");
  run(app, "npm", "install", "--prefer-offline", "--no-audit", `./${packed.filename}`);
});
afterAll(() => rmSync(app, { recursive: true }));

it("packs the build, the schema and the notices, and nothing else", () => {
  const others = packed.files.map(({ path }) => path).filter((path) => !path.startsWith("dist/"));
  expect(others.sort()).toEqual([
    "CHANGELOG.md",
    "LICENSE",
    "README.md",
    "THIRD-PARTY-NOTICES.md",
    "level.schema.json",
    "package.json",
  ]);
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
    ${["replay", "timeline", "gestures", "bots", "queue"].map((name) => `${load(`tilefall/${name}`)};`).join("")}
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
