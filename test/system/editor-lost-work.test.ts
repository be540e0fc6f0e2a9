import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { hurryPresses, withoutBot } from "./support/browser.js";
import { EditorTab } from "./support/editor-tab.js";
import { BROWSERS, useBrowser } from "./support/two-browsers.js";

const folder = mkdtempSync(join(tmpdir(), "tilefall-levels-"));

function fileOf(text) {
  const path = join(folder, "level.json");
  writeFileSync(path, text);
  return path;
}

afterAll(() => rmSync(folder, { recursive: true }));

/** Runs in the page. Holds back the orders to its workers, until `sendOrders` is called. */
function holdOrders() {
  const [send, held] = [Worker.prototype.postMessage, []];
  Worker.prototype.postMessage = function (order) {
    if ("winRate" in order) held.push(() => send.call(this, order));
  };
  window.sendOrders = () => held.splice(0).forEach((one) => one());
}

describe.each(Object.keys(BROWSERS))("the editor in %s", (name) => {
  const openTab = useBrowser(name);

  async function open(viewport, scripts = [withoutBot]) {
    const page = await openTab("#edit", { viewport, scripts });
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

  it("undoes what is typed in a field before what was painted, by the button and by the keys", async () => {
    const tab = await open();
    await tab.paint("wall", [1, 3], [2, 3]);
    await tab.paint("hole", [1, 0], [2, 0]);
    await tab.press("icing");
    const painted = await tab.level();
    const ways = [() => tab.press("Undo"), () => tab.chord("Control", "z")];
    for (const [field, text, undos] of [
      ["Width", "", ways],
      ["Height", "", ways],
      ["Brush, hits", "77", ways],
      ["Wall 1, from, column", "", ways],
      ["Width", "5", ways.slice(1)],
      ["Brush, hits", "3", ways.slice(1)],
      ["Moves", "35", ways.slice(1)],
    ]) {
      for (const undo of undos) {
        const before = await tab.value(field);
        await tab.type(field, text);
        await undo();
        expect([field, await tab.value(field), await tab.problems()]).toEqual([field, before, ["No problems."]]);
        expect(await tab.level()).toEqual(painted);
      }
    }
  });

  it("can still redo after a number is typed again as it was", async () => {
    const tab = await open();
    await tab.paint("hole", [1, 0]);
    const painted = await tab.level();
    await tab.press("Undo");
    for (const field of ["Width", "Moves"]) {
      const value = await tab.value(field);
      await tab.type(field, "");
      await tab.fill(field, value);
    }
    await tab.press("Redo");
    expect(await tab.level()).toEqual(painted);
  });

  it("merges tiles into a map whose JSON was broken, with its comments, and types on in the same place", async () => {
    const tab = await open();
    await tab.retype('"rows": [', '"rows": [ /* patch */');
    await tab.retype('"kind": "jelly"\n        }', '"kind": "jelly", "hits": }');
    await tab.paint("jelly", [0, 1]);
    await tab.paint("crate", [1, 1]);
    await tab.fill("Name", "A longer name than it had");
    await tab.retype('"hits": ', '"hits": 2 /* thick */');
    const text = await tab.value("JSON");
    expect(text).toMatch(/"rows": \[ \/\* patch \*\/[^]*"hits": 2 \/\* thick \*\//);
    expect(JSON.parse(text.replace(/\/\*.*?\*\//g, "")).layers).toMatchObject([
      { rows: expect.arrayContaining(["j......."]), legend: { j: { hits: 2 } } },
      { rows: expect.arrayContaining([".c......"]) },
    ]);
    expect(await tab.texts(".gutter")).toEqual([
      text
        .split("\n")
        .map((_, line) => line + 1)
        .join("\n"),
    ]);
  });

  it("deletes one level on a double click", async () => {
    const tab = await open(undefined, [withoutBot, hurryPresses]);
    for (const level of ["A", "B"]) {
      await tab.fill("Name", level);
      await tab.press("Copy");
    }
    expect(await tab.levels()).toEqual(["A", "B", "B copy"]);
    await (await tab.find("Delete")).click({ count: 2 });
    expect(await tab.levels()).toEqual(["A", "B"]);
  });

  it("undoes and redoes only its own edits, and leaves those of another tab", async () => {
    const one = await open();
    await one.paint("hole", [1, 0]);
    await one.fill("Colors", "4");
    const two = await open();
    await two.paint("hole", [2, 0]);
    await two.fill("Moves", "7");
    await two.fill("Colors", "3");
    await one.page.bringToFront();
    const seen = () => one.level().then(({ board, moves, colors }) => [board[0], moves, colors]);
    await expect.poll(seen).toEqual(["###????#", 7, 3]);
    await one.press("Undo");
    expect(await one.texts(".remark")).toEqual(["Another tab has changed this since, so it stays: Colors."]);
    await one.reload();
    await one.press("Undo");
    expect(await seen()).toEqual(["#?#????#", 7, 3]);
    await one.press("Redo");
    expect(await seen()).toEqual(["###????#", 7, 3]);
  });

  it("goes on generating while the level is played, and says when it is done", async () => {
    const tab = await open(undefined, [holdOrders]);
    await tab.import(fileOf('{ "name": "Mine", "preset": "blast", "board": { "width": 5, "height": 5 } }'));
    await tab.press("Generate", "Play");
    await tab.page.waitForSelector(".hud");
    await tab.page.evaluate(() => window.sendOrders());
    await expect.poll(() => tab.texts("body > [role=status]")).toEqual([expect.stringContaining("level is ready")]);
    await tab.press("Back");
    await tab.page.waitForSelector(".editor");
    expect([await tab.value("Name"), await tab.levels()]).toEqual(["Mine", ["Generated level", "Mine"]]);
  });

  it("counts cells from 1 when it cannot tune", async () => {
    const tab = await open();
    await tab.retype(
      '"colors"',
      '"portals": [{ "from": { "col": 0, "row": 0 }, "to": { "col": 2, "row": 3 } }], "colors"',
    );
    await tab.press("Tune moves");
    expect(await tab.texts('[aria-label="Make to order"] [role=status]')).toEqual([
      expect.stringContaining("column 1, row 1"),
    ]);
  });

  it("has a bot play the level", async () => {
    const tab = await open(undefined, []);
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
