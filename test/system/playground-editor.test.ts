import { readFileSync } from "node:fs";
import { createGame, formatBoard, tileAt } from "tilefall";
import { simulate } from "tilefall/bots";
import { expect, it } from "vitest";
import { withoutBot } from "./support/browser.js";
import { draftOf, field, problemsOf, upload } from "./support/editor.js";
import { atRest, dragMouse, expectShown, PHONE, pointOf, press, usePlayground } from "./support/playground.js";

const { open } = usePlayground();
const SIZE = { width: 8, height: 8 };

const openEditor = (options?) => open("#edit", options, (page) => page.addInitScript(withoutBot));

async function paint(page, brush, from, to = from) {
  await page.getByRole("radio", { name: brush, exact: true }).check();
  await dragMouse(page, await pointOf(page, SIZE, from), await pointOf(page, SIZE, to));
}

it("paints a level, exports it, keeps it over a reload, and plays it", async () => {
  const page = await openEditor();
  await paint(page, "hole", { col: 3, row: 7 }, { col: 4, row: 7 });
  await paint(page, "blue", { col: 0, row: 1 });
  await paint(page, "stone", { col: 1, row: 6 });
  await page.getByRole("radio", { name: "icing" }).check();
  await page.getByLabel("Brush, hits").fill("3");
  await paint(page, "icing", { col: 0, row: 6 }, { col: 2, row: 6 });
  await paint(page, "eraser", { col: 2, row: 2 });
  await field(page, "Moves").fill("12");
  await press(page, "Add goal");
  await field(page, "Goal 2, kind").selectOption("icing");
  await field(page, "Goal 2, color").selectOption("any");
  await field(page, "Goal 2, count").fill("");

  await page.reload();
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
  expect(download.suggestedFilename()).toBe("my-level.json");
  const game = createGame(JSON.parse(readFileSync(await download.path(), "utf8")));
  const { board, goals, movesLeft } = game.start("any");
  expect(formatBoard(board).split("\n")[7]).toMatch(/^#\w\w##\w\w#$/);
  expect(tileAt(board, { col: 0, row: 1 }).color).toBe(1);
  expect(tileAt(board, { col: 1, row: 6 })).toMatchObject({ kind: "icing", hits: 3 });
  expect([movesLeft, ...goals.map(({ kind, count }) => `${count} ${kind}`)]).toEqual([12, "15 jelly", "3 icing"]);

  await press(page, "Play");
  await atRest(page);
  await expectShown(page, game.start(await page.getByLabel("Seed").inputValue()));
});

it("shows an error as it is made, keeps the draft, and undoes it", async () => {
  const page = await openEditor();
  expect(await problemsOf(page)).toBe("No problems.");
  await paint(page, "red", { col: 1, row: 1 }, { col: 3, row: 1 });
  expect(await problemsOf(page)).toMatch(/^Error: Board: the tiles at column 2, row 2 already match/);
  expect(await page.getByRole("button", { name: "Play" }).isDisabled()).toBe(true);
  await press(page, "Undo");
  expect(await problemsOf(page)).toBe("No problems.");
  await field(page, "Colors").fill("99");
  await page.reload();
  expect(await problemsOf(page)).toMatch(/^Error: Colors must be a whole number from 1 to 26/);
});

it("shows the win rate that simulate gives, from a worker, and follows an edit", async () => {
  const page = await open("#edit");
  const rates = [];
  for (const moves of ["9", "4"]) {
    await field(page, "Moves").fill(moves);
    const { winRate } = simulate(createGame(await draftOf(page)), { bot: "greedy", games: 300, seed: "editor" });
    rates.push(`${Math.round(100 * winRate)}%`);
    await expect.poll(() => page.locator(".win-rate").textContent()).toContain(`${rates.at(-1)}won in 300`);
  }
  expect(rates[0]).not.toBe(rates[1]);
  await expect.poll(() => page.workers()).toHaveLength(1);
});

it("imports a file however it was saved, and keeps its name as text", async () => {
  const level = { name: "<img src=x onerror=alert(1)> café", preset: "blast", weights: [3, 1, 1, 1, 1], moves: 7 };
  const typed = `// mine\r\n${JSON.stringify(level, null, 1)
    .replaceAll("\n", "\r\n")
    .replace(/\r\n}$/, ",}")}`;
  const page = await openEditor();
  const before = await draftOf(page);
  for (const buffer of [
    Buffer.from(`\ufeff${typed}`),
    Buffer.from(`\ufeff${typed}`, "utf16le"),
    Buffer.from(`\ufeff${typed}`, "utf16le").swap16(),
    Buffer.from(typed, "latin1"),
  ]) {
    await upload(page, buffer);
    await expect.poll(() => field(page, "JSON").inputValue()).toBe(typed.replaceAll("\r", ""));
    expect(await field(page, "Moves").inputValue()).toBe("7");
    await press(page, "Undo");
    expect(await draftOf(page)).toEqual(before);
  }
  await upload(page, Buffer.from(typed));
  await expect.poll(() => field(page, "Name").inputValue()).toBe(level.name);
  await press(page, "Play");
  await page.getByRole("heading", { name: level.name }).waitFor();
  expect(await page.locator("img").count()).toBe(0);
});

it("paints on rows however they were typed, and draws portals", async () => {
  const layers = [{ rows: ["J . .", ". . .", ". . ."], legend: { J: { kind: "jelly" } } }];
  const page = await openEditor();
  await upload(page, Buffer.from(JSON.stringify({ preset: "blast", board: "0, 1, ?/?, ?, ?/?, ?, ?", layers })));
  await expect.poll(() => field(page, "Width").inputValue()).toBe("3");
  const click = async (col, row) => {
    const { x, y } = await pointOf(page, { width: 3, height: 3 }, { col, row });
    await page.mouse.click(x, y);
  };
  for (const [brush, ...cells] of [
    ["yellow", [2, 0]],
    ["jelly", [1, 1]],
    ["portal", [0, 2], [2, 1]],
  ]) {
    await page.getByRole("radio", { name: brush }).check();
    for (const cell of cells) await click(...cell);
  }
  expect(await draftOf(page)).toMatchObject({
    board: ["ABC", "???", "???"],
    layers: [{ rows: ["J..", ".J.", "..."] }],
    portals: [{ from: { col: 0, row: 2 }, to: { col: 2, row: 1 } }],
  });
});

it("refuses a file that is no level, names the cause, and keeps the level", async () => {
  const page = await openEditor();
  await field(page, "Name").fill("Keep me");
  const before = await draftOf(page);
  for (const [text, message] of [
    ["[1, 2]", "the level must be an object"],
    ["", "line 1 is not JSON"],
    [" ".repeat(1_000_001), "over 1 MB"],
  ]) {
    await upload(page, Buffer.from(text));
    await expect.poll(() => page.getByRole("alert").textContent()).toContain(message);
  }
  await paint(page, "eraser", { col: 2, row: 2 });
  expect(await page.getByRole("alert").count()).toBe(0);
  await press(page, "Undo");
  await page.reload();
  expect(await draftOf(page)).toEqual(before);
});

it("sets a damaged draft aside", async () => {
  const page = await openEditor();
  for (const text of ["null", '{"preset":"saga","layers":7}', '{"preset":"saga","board":{"width":1e9,"height":1e9}}']) {
    await page.evaluate((text) => localStorage.setItem("tilefall:draft", text), text);
    await page.reload();
    const [, key] = /kept in local storage as "(.*)"/.exec(await page.getByRole("alert").textContent());
    expect(await page.evaluate((key) => localStorage.getItem(key), key)).toBe(text);
    expect(await problemsOf(page)).toBe("No problems.");
  }
});

it("paints by touch and by keys on a phone", async () => {
  const page = await openEditor(PHONE);
  const { x, y } = await pointOf(page, SIZE, { col: 1, row: 0 });
  await page.touchscreen.tap(x, y);
  await page.getByRole("application").press("ArrowRight");
  await page.keyboard.press("Enter");
  expect((await draftOf(page)).board[0]).toBe("###????#");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
});

it("has a control for every field, and leads from a problem to its own", async () => {
  const page = await openEditor();
  const { properties } = JSON.parse(readFileSync("level.schema.json", "utf8"));
  const paths = await page.locator("[data-path]").evaluateAll((all) => all.map(({ dataset }) => dataset.path));
  expect(Object.keys(properties).filter((name) => !paths.includes(`["${name}"]`))).toEqual([]);

  const level = await draftOf(page);
  level.layers[0].legend.j.hits = 0;
  await field(page, "JSON").fill(JSON.stringify(level));
  await press(page, /^Error: Jelly at column 3, row 3/);
  await page.keyboard.press("ArrowUp");
  expect((await draftOf(page)).layers[0].legend.j.hits).toBe(1);
  expect(await problemsOf(page)).toBe("No problems.");
  expect(await page.locator("[data-grade]").count()).toBe(0);
});

it("makes a big kind of the level's own with a goal, a wall and a bend in the flow, and plays them", async () => {
  const page = await openEditor();
  await page.getByRole("heading", { name: "Kinds of its own" }).click();
  await press(page, "Add own kind");
  await field(page, "Kinds, kind1, size, width").fill("2");
  await paint(page, "kind1", { col: 1, row: 6 }, { col: 3, row: 6 });
  await press(page, "Add goal");
  await field(page, "Goal 2, kind").selectOption("kind1");
  await field(page, "Goal 2, count").fill("");
  await field(page, "Kinds, kind1, name").fill("pie");
  await paint(page, "wall", { col: 6.45, row: 3 });
  await paint(page, "gravity left", { col: 7, row: 6 });
  const game = createGame(await draftOf(page));
  expect(game.level).toMatchObject({ walls: [{ from: { col: 7, row: 3 }, to: { col: 6, row: 3 } }] });
  expect(game.level.gravity[6]).toBe("vvvvvvv<");
  await press(page, "Play");
  await atRest(page);
  const { board, goals } = game.start(await page.getByLabel("Seed").inputValue());
  expect(tileAt(board, { col: 4, row: 6 })).toMatchObject({ kind: "pie", size: { width: 2, height: 1 } });
  expect(await page.locator(".hud .goals li").allTextContents()).toEqual(goals.map(({ left }) => String(left)));
  expect(goals[1]).toMatchObject({ kind: "pie", count: 2 });
});

it("paints on hexes", async () => {
  const page = await openEditor();
  await field(page, "Game").selectOption("Honeycomb");
  await page.getByRole("radio", { name: "blue" }).check();
  // An odd column sits half a cell lower, and the frame takes a fifth of a cell.
  const { x, y, height } = await page.getByRole("application").boundingBox();
  const cell = height / 8.9;
  await page.mouse.click(x + cell * (0.7 + 2.5 * Math.sqrt(3)), y + cell * 2.4);
  expect((await draftOf(page)).board[1]).toBe("?????B??");
});

it("gives a clock a lock delay, and speeds that each come later and are faster", async () => {
  const page = await openEditor();
  const clock = { fallTicks: 30, sweepTicks: 0 };
  await upload(page, Buffer.from(JSON.stringify({ preset: "pairs", clock })));
  await page.locator("summary", { hasText: "Falling pieces" }).click();
  await field(page, "Clock, lock delay, in ticks").fill("20");
  await press(page, "Add speed");
  await press(page, "Add speed");
  const speeds = [
    { after: 40, fallTicks: 20 },
    { after: 80, fallTicks: 14 },
  ];
  expect((await draftOf(page)).clock).toEqual({ ...clock, lockTicks: 20, speeds });
});
