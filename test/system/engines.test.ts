import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { build } from "esbuild";
import { presetNames } from "tilefall";
import { afterAll, beforeAll, expect, it } from "vitest";
import { launchBrowser } from "./support/browser.js";
import { playAll } from "./support/seeded-games.js";

const root = fileURLToPath(new URL("../..", import.meta.url));
const files = ["examples/levels", "examples/mechanics", "examples/paced"].flatMap((folder) =>
  readdirSync(join(root, folder)).flatMap((name) => (name.endsWith(".json") ? `${folder}/${name}` : [])),
);
const quickClock = { fallTicks: 4, sweepTicks: 0, lockTicks: 60, speeds: [{ after: 4, fallTicks: 1 }] };
const levels = Object.fromEntries([
  ...presetNames.map((preset) => [preset, { preset }]),
  // A sweep line does not go with pace.
  ...presetNames.filter((preset) => preset !== "sweep").map((preset) => [`paced ${preset}`, { preset, pace: true }]),
  ["a lock delay and speeds", { preset: "pairs", colors: 2, clock: quickClock }],
  ...files.map((file) => [file, JSON.parse(readFileSync(join(root, file), "utf8"))]),
]);

let folder, library, expected;

beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), "tilefall-engines-"));
  const { outputFiles } = await build({
    entryPoints: [join(root, "test/system/support/seeded-games.ts")],
    bundle: true,
    write: false,
    globalName: "games",
    target: "es2022",
    alias: {
      tilefall: join(root, "dist/index.js"),
      ...Object.fromEntries(
        ["replay", "duel", "host"].map((name) => [`tilefall/${name}`, join(root, `dist/${name}.js`)]),
      ),
    },
  });
  library = outputFiles[0].text;
  expected = JSON.parse(playAll(levels));
});

afterAll(() => rmSync(folder, { recursive: true, force: true }));

const scriptOf = (levels) => `${library}\nvar outcome = games.playAll(${JSON.stringify(levels)});\n`;

async function outcomeOf(script, program, ...args) {
  const file = join(folder, `${randomUUID()}.js`);
  writeFileSync(file, script);
  return JSON.parse((await promisify(execFile)(program, [...args, file])).stdout);
}

async function inShell(program, print, debianPackage?) {
  try {
    return await outcomeOf(`${scriptOf(levels)}${print}(outcome);\n`, program);
  } catch (error) {
    if (error.code !== "ENOENT") throw error;
    throw new Error(`No ${program} on PATH. Install it: on Debian, apt-get install ${debianPackage}`, { cause: error });
  }
}

async function inChromium() {
  const browser = await launchBrowser();
  try {
    return JSON.parse(await (await browser.newPage()).evaluate(`(() => { ${scriptOf(levels)} return outcome; })()`));
  } finally {
    await browser.close();
  }
}

/** It takes longer than all the others together, so two processes share the levels. */
async function inQuickJs() {
  const runner = join(root, "test/system/support/quickjs.mjs");
  const halves = [0, 1].map((half) => Object.entries(levels).filter((_, place) => place % 2 === half));
  const play = (half) => outcomeOf(`${scriptOf(Object.fromEntries(half))}outcome`, process.execPath, runner);
  return Object.assign(...(await Promise.all(halves.map(play))));
}

it("plays real games of every level, each unlike the others", () => {
  const { "fans of shots": fans, ...others } = expected;
  const games = Object.values(others);
  expect(fans.shots).toBeGreaterThan(1000);
  expect(games.length).toBeGreaterThan(6 * presetNames.length);
  expect(games.filter((game) => game.moves === 0 || !game.verified)).toEqual([]);
  expect(expected["a hosted duel in real time"].score).toBeGreaterThan(0);
  expect(new Set(games.map((game) => game.hash)).size).toBe(games.length);
});

it.concurrent.each([
  ["Node", () => inShell(process.execPath, "console.log")],
  ["Chromium", inChromium],
  ["JavaScriptCore", () => inShell("jsc", "print", "libjavascriptcoregtk-4.0-bin")],
  ["SpiderMonkey", () => inShell("gjs", "print", "gjs")],
  ["QuickJS", inQuickJs],
])(
  "has the same states and events on %s",
  async (_, run) => {
    expect(await run()).toEqual(expected);
  },
  900_000,
);
