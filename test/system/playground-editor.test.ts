import { readFileSync } from "node:fs";
import { createGame, formatBoard, tileAt } from "tilefall";
import { simulate } from "tilefall/bots";
import { expect, it } from "vitest";
import { dragMouse, expectShown, PATIENT, PHONE, pointOf, press, usePlayground } from "./support/playground.js";

const { open } = usePlayground();
const SIZE = { width: 8, height: 8 };

const draftOf = async (page) => JSON.parse(await page.getByRole("textbox", { name: "JSON" }).inputValue());
const problemsOf = (page) => page.getByRole("list", { name: "Problems" }).textContent();
const upload = (page, buffer) =>
  page.locator("input[type=file]").setInputFiles({ name: "level.json", mimeType: "application/json", buffer });

async function paint(page, brush, from, to = from) {
  await page.getByRole("radio", { name: brush, exact: true }).check();
  await dragMouse(page, await pointOf(page, SIZE, from), await pointOf(page, SIZE, to));
}

it("paints a level, exports it, keeps it over a reload, and plays it", async () => {
  const page = await open("#edit");
  await paint(page, "hole", { col: 3, row: 7 }, { col: 4, row: 7 });
  await paint(page, "blue", { col: 0, row: 1 });
  await paint(page, "stone", { col: 1, row: 6 });
  await page.getByLabel("Hits").fill("3");
  await paint(page, "icing", { col: 0, row: 6 }, { col: 2, row: 6 });
  await paint(page, "eraser", { col: 2, row: 2 });
  await page.getByLabel("Moves").fill("12");
  await press(page, "Add a goal");
  await page.getByLabel("Goal 2", { exact: true }).selectOption({ label: "icing" });
  await page.getByLabel("Count of goal 2").fill("");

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
  await expectShown(page, game.start(await page.getByLabel("Seed").inputValue()));
});

it("shows an error as it is made, keeps the draft, and undoes it", async () => {
  const page = await open("#edit");
  expect(await problemsOf(page)).toBe("No problems.");
  await paint(page, "red", { col: 1, row: 1 }, { col: 3, row: 1 });
  expect(await problemsOf(page)).toMatch(/^Error: board.*match/);
  expect(await page.getByRole("button", { name: "Play" }).isDisabled()).toBe(true);
  await press(page, "Undo");
  expect(await problemsOf(page)).toBe("No problems.");
  await page.getByLabel("Colors").fill("99");
  await page.reload();
  expect(await problemsOf(page)).toMatch(/^Error: colors/);
});

it("shows the win rate that simulate gives, from a worker, and follows an edit", async () => {
  const page = await open("#edit");
  const rates = [];
  for (const moves of ["9", "4"]) {
    await page.getByLabel("Moves").fill(moves);
    const { winRate } = simulate(createGame(await draftOf(page)), { bot: "greedy", games: 300, seed: "editor" });
    rates.push(`${Math.round(100 * winRate)}%`);
    await expect.poll(() => page.locator(".win-rate").textContent(), PATIENT).toContain(`${rates.at(-1)}won in 300`);
  }
  expect(rates[0]).not.toBe(rates[1]);
  expect(page.workers()).toHaveLength(1);
});

it("imports a file however it was saved, and keeps its name as text", async () => {
  const level = { name: "<img src=x onerror=alert(1)> café", preset: "blast", weights: [3, 1, 1, 1, 1], moves: 7 };
  const typed = `// mine\r\n${JSON.stringify(level, null, 1)
    .replaceAll("\n", "\r\n")
    .replace(/\r\n}$/, ",}")}`;
  const page = await open("#edit");
  const before = await draftOf(page);
  for (const buffer of [
    Buffer.from(`\ufeff${typed}`),
    Buffer.from(`\ufeff${typed}`, "utf16le"),
    Buffer.from(`\ufeff${typed}`, "utf16le").swap16(),
    Buffer.from(typed, "latin1"),
  ]) {
    await upload(page, buffer);
    await expect.poll(() => draftOf(page), PATIENT).toEqual(level);
    await press(page, "Undo");
    expect(await draftOf(page)).toEqual(before);
  }
  await upload(page, Buffer.from(typed));
  await expect.poll(() => draftOf(page), PATIENT).toEqual(level);
  await press(page, "Play");
  await page.getByRole("heading", { name: level.name }).waitFor();
  expect(await page.locator("img").count()).toBe(0);
});

it("paints on rows however they were typed, and draws portals", async () => {
  const layers = [{ rows: ["J . .", ". . .", ". . ."], legend: { J: { kind: "jelly" } } }];
  const page = await open("#edit");
  await upload(page, Buffer.from(JSON.stringify({ preset: "blast", board: "0, 1, ?/?, ?, ?/?, ?, ?", layers })));
  await expect.poll(() => page.getByLabel("Width").inputValue(), PATIENT).toBe("3");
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

it("refuses a damaged file, names the cause, and keeps the level", async () => {
  const page = await open("#edit");
  await page.getByLabel("Name").fill("Keep me");
  const before = await draftOf(page);
  for (const [text, message] of [
    ['{\n"preset": "saga"\n"moves": 3}', "line 3 is not JSON: comma expected"],
    ['{"preset": "saga", "colours": 4}', 'Did you mean "colors"?'],
    ["", "line 1 is not JSON"],
    [" ".repeat(1_000_001), "over 1 MB"],
  ]) {
    await upload(page, Buffer.from(text));
    expect(await page.getByRole("alert").textContent()).toContain(message);
    await press(page, "Dismiss");
  }
  await page.reload();
  expect(await draftOf(page)).toEqual(before);
});

it("sets a damaged draft aside", async () => {
  const page = await open("#edit");
  for (const text of ["null", '{"preset":"saga","layers":7}', '{"preset":"saga","board":{"width":1e9,"height":1e9}}']) {
    await page.evaluate((text) => localStorage.setItem("tilefall:draft", text), text);
    await page.reload();
    const [, key] = /kept in local storage as "(.*)"/.exec(await page.getByRole("alert").textContent());
    expect(await page.evaluate((key) => localStorage.getItem(key), key)).toBe(text);
    expect(await problemsOf(page)).toBe("No problems.");
  }
});

it("paints by touch and by keys on a phone", async () => {
  const page = await open("#edit", PHONE);
  const { x, y } = await pointOf(page, SIZE, { col: 1, row: 0 });
  await page.touchscreen.tap(x, y);
  await page.getByRole("application").press("ArrowRight");
  await page.keyboard.press("Enter");
  expect((await draftOf(page)).board[0]).toBe("###????#");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
});
