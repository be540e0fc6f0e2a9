import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { serveSite, withoutBot } from "./support/browser.js";
import { BROWSERS, EditorTab } from "./support/editor-tab.js";
import { PATIENCE } from "./support/patience.js";

const folder = mkdtempSync(join(tmpdir(), "tilefall-levels-"));
let site;

function fileOf(text) {
  const path = join(folder, "level.json");
  writeFileSync(path, text);
  return path;
}

beforeAll(async () => void (site = await serveSite()));
afterAll(async () => {
  await site?.close();
  rmSync(folder, { recursive: true });
});

describe.each(Object.keys(BROWSERS))("the editor in %s", (name) => {
  const errors = [];
  let browser, context;

  beforeAll(async () => void (browser = await BROWSERS[name]()));
  afterAll(() => browser?.close());
  afterEach(async () => {
    await context?.close();
    context = undefined;
    expect(errors.splice(0)).toEqual([]);
  });

  /** The tabs of one test share their storage. */
  async function open(viewport = { width: 1200, height: 760 }, hasBot = false) {
    context ??= await browser.createBrowserContext();
    const page = await context.newPage();
    page.on("pageerror", (error) => errors.push(error.message));
    page.setDefaultTimeout(PATIENCE);
    if (!hasBot) await page.evaluateOnNewDocument(withoutBot);
    await page.setViewport(viewport);
    await page.goto(`${site.url}#edit`);
    await page.waitForSelector(".editor");
    return new EditorTab(page);
  }

  it("undoes Start from, Import and a smaller Width after Play and a reload, and redoes them", async () => {
    const tab = await open();
    await tab.paint("blue", [7, 1]);
    const steps = [await tab.level()];
    for (const act of [
      () => tab.fill("Width", "6"),
      () => tab.choose("Start from", "Wormholes"),
      () => tab.import(fileOf('{ "name": "Imported", "preset": "blast" }')),
    ]) {
      await act();
      expect(await tab.level()).not.toEqual(steps.at(-1));
      steps.push(await tab.level());
    }
    await tab.playAndReturn();
    await tab.reload();
    for (const step of [2, 1, 0]) {
      await tab.chord("Control", "z");
      expect(await tab.level()).toEqual(steps[step]);
    }
    await tab.reload();
    await tab.press("Redo");
    await tab.chord("Control", "Shift", "Z");
    expect(await tab.level()).toEqual(steps[2]);
  });

  it("brings back what a smaller board or another game had no room for, and holds back a width of 200", async () => {
    const tab = await open();
    await tab.paint("empty cell", [3, 0]);
    await tab.paint("stone", [7, 6]);
    await tab.paint("portal", [1, 6], [6, 1]);
    const painted = await tab.level();
    await tab.fill("Width", "4");
    await tab.choose("Game", "Quad Drop");
    await tab.reload();
    await tab.choose("Game", "Saga");
    await tab.fill("Width", "200");
    expect(await tab.problems()).toContain("Error: Width must be a whole number from 1 to 128. It is still 4.");
    await tab.fill("Width", "8");
    expect(await tab.level()).toEqual(painted);
    expect(await tab.problems()).toEqual(["No problems."]);
  });

  it("keeps two tabs in step on one level, and apart on two", async () => {
    const one = await open();
    await one.fill("Name", "A");
    const two = await open();
    await two.fill("Moves", "7");
    await one.page.bringToFront();
    await expect.poll(() => one.texts("[role=status]")).toContain("This level was changed in another tab.");
    await one.paint("hole", [1, 0]);
    await two.page.bringToFront();
    await expect.poll(two.level).toEqual({ ...(await one.level()), name: "A", moves: 7 });
    await two.press("Copy");
    await two.fill("Moves", "9");
    await one.page.bringToFront();
    await expect.poll(one.storage).toEqual(await two.storage());
    await one.reload();
    expect([await one.value("Moves"), await one.levels()]).toEqual(["7", ["A", "A copy"]]);
    await one.press("Delete");
    expect([await one.value("Moves"), await one.levels()]).toEqual(["9", ["A copy"]]);
    await one.press("Undo");
    expect([await one.value("Moves"), await one.levels()]).toEqual(["7", ["A", "A copy"]]);
  });

  it("keeps unfinished JSON through an edit, a reload, Export and Import", async () => {
    const tab = await open();
    await tab.retype("20,", "3, /* few */ x");
    await tab.paint("hole", [1, 0]);
    await tab.reload();
    expect(await tab.problems()).toEqual([expect.stringContaining("line 5 is not JSON")]);
    const [typed, painted] = await tab.export();
    expect([typed, JSON.parse(painted).board[0]]).toEqual([await tab.value("JSON"), "##?????#"]);
    await tab.retype(" x", " ");
    await tab.fill("Colors", "99");
    const [mended] = await tab.export();
    expect(mended).toMatch(/"colors": 99,\s+"moves": 3, \/\* few \*\/[^]*"##\?{5}#"/);
    for (const text of [typed, mended]) {
      await tab.import(fileOf(text));
      expect(await tab.value("JSON")).toBe(text);
    }
    expect(await tab.problems()).toEqual([expect.stringMatching(/^Error: Colors must be/)]);
  });

  it("has a bot play the level", async () => {
    const tab = await open(undefined, true);
    await expect.poll(() => tab.texts(".win-rate")).toEqual([expect.stringMatching(/^\d+%won in/)]);
  });

  it("paints spawners with their settings, and has controls for them", async () => {
    const tab = await open();
    await tab.choose("Start from", "Crate Factory");
    const [{ legend }] = (await tab.level()).layers;
    await tab.paint("spawner", [4, 0], [3, 0]);
    await tab.paint("picker", [4, 0]);
    await tab.fill("Brush, chance", "0.3");
    await tab.paint("spawner", [5, 0]);
    const [old, added] = (await tab.level()).layers;
    expect([old.rows[0], old.legend]).toEqual(["#p#pb.#p#", legend]);
    expect(added.legend.s.data).toEqual({ ...legend.b.data, chance: 0.3 });
  });

  it("paints on a phone by a tap and not by a swipe, with the error and Undo on the screen", async () => {
    const tab = await open({ width: 390, height: 700, hasTouch: true });
    const before = await tab.level();
    await tab.touch([3, 6], [3, 1]);
    expect(await tab.level()).toEqual(before);
    await tab.press("red");
    await tab.touch([1, 1]);
    expect((await tab.level()).board[1]).toBe("?A??????");
    await tab.page.$eval(".finger input", (box) => box.click());
    await tab.touch([1, 1], [3, 1]);
    await tab.find("Moves");
    const seen = await tab.page.$$eval('.problems .error, [title="Undo"]', (all) =>
      all.map((one) => {
        const { x, y, width, height } = one.getBoundingClientRect();
        return one.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      }),
    );
    expect(seen).toEqual([true, true]);
    await tab.press("Undo");
    expect((await tab.level()).board[1]).toBe("?A??????");
  });
});
