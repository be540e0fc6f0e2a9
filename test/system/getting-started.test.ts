// Follows docs/getting-started.md in an empty folder, with the code of its own blocks.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createGame } from "tilefall";
import { build, preview } from "vite";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { level, seed } from "../../examples/getting-started/level.js";
import { root } from "../package/support.js";
import { launchBrowser, openPage, untilHeard } from "./support/browser.js";
import { dragMouse } from "./support/playground.js";

const read = (path) => readFileSync(join(root, path), "utf8");
const [firstLevel, html, main, scriptTag, globals, secondLevel, saving, download, verifier] = Array.from(
  read("docs/getting-started.md").matchAll(/^```(?:js|html)\n(.*?)^```/gms),
  ([, code]) => code,
);
const FIRST = { "index.html": html, "level.js": firstLevel, "main.js": main };
const LAST = {
  ...FIRST,
  "level.js": secondLevel,
  "main.js": [main, saving, download].join("\n"),
  "verify.js": verifier,
};

let browser;
beforeAll(async () => void (browser = await launchBrowser()));
afterAll(() => browser?.close());

const WAYS = {
  async "a bundler"(folder) {
    await build({ root: folder, configFile: false, logLevel: "error" });
    return "dist";
  },
  "no bundler"(folder) {
    const edit = (name, change) => writeFileSync(join(folder, name), change(readFileSync(join(folder, name), "utf8")));
    copyFileSync(join(folder, "node_modules/tilefall/dist/tilefall.min.js"), join(folder, "tilefall.min.js"));
    edit("index.html", (text) => text.replace("<script", `${scriptTag}<script`));
    edit("main.js", (text) => text.replace(/^(.*\n){4}/, globals));
    return ".";
  },
};

async function openProject(files, way, options) {
  const folder = mkdtempSync(join(tmpdir(), "tilefall-first-game-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(root, join(folder, "node_modules/tilefall"));
  for (const [name, text] of Object.entries({ ...files, "package.json": '{ "type": "module" }' })) {
    writeFileSync(join(folder, name), text);
  }
  const outDir = join(folder, await WAYS[way](folder));
  const server = await preview({ configFile: false, build: { outDir }, preview: { host: "127.0.0.1", port: 0 } });
  const { page, errors } = await openPage(browser, options);
  onTestFinished(async () => {
    await page.close();
    await server.close();
    expect(errors).toEqual([]);
  });
  // The page's clock is stopped, so that a whole game takes no longer than its moves.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.goto(server.resolvedUrls.local[0]);
  return { page, folder };
}

/** The state once a move's cascade is over. */
const settled = (game, state, move) => game.play(game.play(state, move).state, { type: "tick", count: 1800 }).state;

/** Lets time pass in the longest frames that the game's clock follows. */
async function pass(page, seconds) {
  for (let frame = 0; frame < 4 * seconds; frame++) await page.clock.fastForward(250);
}

/** The last points come a fall before the board is at rest. */
async function expectStatus(page, text) {
  const status = () => pass(page, 2).then(() => page.locator("#status").textContent());
  await expect.poll(status).toContain(text);
  await pass(page, 1.5);
}

async function swap(page, { board }, { from, to }, touch = false) {
  const box = await page.locator("canvas").boundingBox();
  const size = box.width / board.width;
  for (const { col, row } of [from, to]) {
    const point = [box.x + (col + 0.5) * size, box.y + (row + 0.5) * size];
    await untilHeard(page, "pointerup", () => (touch ? page.touchscreen.tap(...point) : page.mouse.click(...point)));
  }
}

it("ends with the files that are in examples/", () => {
  for (const [name, text] of Object.entries(LAST)) {
    expect(read(`examples/getting-started/${name}`).replace(/.*Playground.*\n/, "")).toBe(text);
  }
});

it.each(Object.keys(WAYS))("animates a move by touch after its first step, with %s", async (way) => {
  const { page } = await openProject(FIRST, way, { viewport: { width: 320, height: 600 }, hasTouch: true });
  const game = createGame({ preset: "matchThree", pace: true, moves: 20 });
  const state = game.start(seed);
  const picture = () => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  await expectStatus(page, "Score 0 · 20 moves left");
  const before = await picture();
  await swap(page, state, game.hint(state), true);
  await page.clock.fastForward(80);
  const midway = await picture();
  await expectStatus(page, `Score ${settled(game, state, game.hint(state)).score} · 19 moves left`);
  expect(new Set([before, midway, await picture()]).size).toBe(3);
});

it("is played by the keys", async () => {
  const { page } = await openProject(FIRST, "no bundler");
  const game = createGame({ preset: "matchThree", pace: true, moves: 20 });
  const { from, to } = game.hint(game.start(seed));
  await expectStatus(page, "20 moves left");
  const walk = [...Array(from.col).fill("ArrowRight"), ...Array(from.row).fill("ArrowDown")];
  for (const key of [...walk, "Enter", to.col > from.col ? "ArrowRight" : "ArrowDown"]) {
    await page.locator("canvas").press(key);
  }
  await expectStatus(page, "19 moves left");
});

it.each([
  ["blocks", [0.5, 0.86], [0.5, 0.5]],
  ["bubbles", [0.5, 0.9], [0.7, 0.5]],
])("plays %s too, from the tray", async (preset, ...stroke) => {
  const { page } = await openProject({ ...FIRST, "level.js": firstLevel.replace("matchThree", preset) }, "no bundler");
  await expectStatus(page, "20 moves left");
  const canvas = page.locator("canvas");
  const isTrayDrawn = (element) =>
    element
      .getContext("2d")
      .getImageData(0, element.height - 100, element.width, 100)
      .data.some(Boolean);
  expect(await canvas.evaluate(isTrayDrawn)).toBe(true);
  const box = await canvas.boundingBox();
  const [from, to] = stroke.map(([across, down]) => ({ x: box.x + across * box.width, y: box.y + down * box.height }));
  await dragMouse(page, from, to);
  await expectStatus(page, "19 moves left");
});

it.each(Object.keys(WAYS))("wins, outlasts a reload and has its score verified, with %s", async (way) => {
  const { page, folder } = await openProject(LAST, way);
  const game = createGame(level);
  let state = game.start(seed);
  await expectStatus(page, "6 jelly to clear");
  while (state.status === "playing") {
    const move = game.hint(state);
    await swap(page, state, move);
    state = settled(game, state, move);
    if (state.movesPlayed === 2) await page.reload();
    await expectStatus(page, `Score ${state.score} `);
  }
  await expectStatus(page, "You win!");

  const file = join(folder, "replay.json");
  const [offered] = await Promise.all([page.waitForEvent("download"), page.getByText("Download replay").click()]);
  await offered.saveAs(file);
  const verdict = () => execFileSync(process.execPath, ["verify.js", file], { cwd: folder, encoding: "utf8" });
  expect(verdict()).toBe(`Verified: ${state.score}\n`);
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, "utf8")), score: state.score + 1 }));
  expect(verdict()).toBe("Refused: wrong-result\n");

  await page.getByText("Start again").click();
  await page.reload();
  await expectStatus(page, "Score 0 ");
});
