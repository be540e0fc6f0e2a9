import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { getQuickJS } from "quickjs-emscripten";
import { presetNames } from "tilefall";
import { build } from "tsup";
import { afterAll, beforeAll, expect, it } from "vitest";
import { launchBrowser } from "./support/browser.js";
import { playAll } from "./support/seeded-games.js";

const root = fileURLToPath(new URL("../..", import.meta.url));
const files = ["examples/levels", "examples/mechanics"].flatMap((folder) =>
  readdirSync(join(root, folder)).flatMap((name) => (name.endsWith(".json") ? `${folder}/${name}` : [])),
);
const levels = Object.fromEntries([
  ...presetNames.map((preset) => [preset, { preset }]),
  ...files.map((file) => [file, JSON.parse(readFileSync(join(root, file), "utf8"))]),
]);

let folder, script, expected;

beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), "tilefall-engines-"));
  await build({
    config: false,
    silent: true,
    entry: { games: join(root, "test/system/support/seeded-games.ts") },
    outDir: folder,
    format: "iife",
    globalName: "games",
    platform: "browser",
    target: "es2022",
    noExternal: [/./],
    esbuildOptions(options) {
      options.alias = { tilefall: join(root, "src/index.ts"), "tilefall/replay": join(root, "src/replay/index.ts") };
    },
  });
  const bundle = readFileSync(join(folder, "games.global.js"), "utf8");
  script = `${bundle}\nvar outcome = games.playAll(${JSON.stringify(levels)});\n`;
  expected = JSON.parse(playAll(levels));
});

afterAll(() => rmSync(folder, { recursive: true, force: true }));

async function inShell(program, print, debianPackage?) {
  const file = join(folder, "run.js");
  writeFileSync(file, `${script}${print}(outcome);\n`);
  try {
    return (await promisify(execFile)(program, [file])).stdout;
  } catch (error) {
    if (error.code !== "ENOENT") throw error;
    throw new Error(`No ${program} on PATH. Install it: on Debian, apt-get install ${debianPackage}`, { cause: error });
  }
}

async function inChromium() {
  const browser = await launchBrowser();
  try {
    return await (await browser.newPage()).evaluate(`(() => { ${script} return outcome; })()`);
  } finally {
    await browser.close();
  }
}

it("plays real games of every level, each unlike the others", () => {
  const games = Object.values(expected);
  expect(games.length).toBeGreaterThan(3 * presetNames.length);
  expect(games.filter((game) => game.moves === 0 || !game.verified)).toEqual([]);
  expect(new Set(games.map((game) => game.hash)).size).toBe(games.length);
});

it.each([
  ["Node", () => inShell(process.execPath, "console.log")],
  ["Chromium", inChromium],
  ["JavaScriptCore", () => inShell("jsc", "print", "libjavascriptcoregtk-4.0-bin")],
  ["SpiderMonkey", () => inShell("gjs", "print", "gjs")],
  ["QuickJS", async () => (await getQuickJS()).evalCode(`${script}outcome`)],
])(
  "has the same states and events on %s",
  async (_, run) => {
    expect(JSON.parse(await run())).toEqual(expected);
  },
  300_000,
);
