import { expect, it } from "vitest";
import { at } from "../support/words.js";
import { draftOf, field, problemsOf, useEditor } from "./support/editor.js";
import { boardOf, dragMouse, PHONE, press, swipe } from "./support/playground.js";

const openEditor = useEditor();
const SIZE = { width: 7, height: 24 };
const goals = [0, 1, 2].map((color) => ({ color, count: 10 }));
const TALL = { preset: "saga", board: SIZE, goals };
const rows = (row, height, goals?) => ({ at: at(0, row), width: 7, height, ...(goals && { goals }) });
const scenesOf = async (page) => (await draftOf(page)).scenes;
const takeBrush = (page) => page.getByRole("radio", { name: "scene", exact: true }).check();

/** Where a cell is, with the tall board left scrolled as it is. */
async function spotOf(page, { col, row }) {
  await page.locator(".scroller").scrollIntoViewIfNeeded();
  const { x, y, width, height } = await boardOf(page).boundingBox();
  const cell = height / (SIZE.height + 0.4);
  return { x: x + width / 2 + (col - 3) * cell, y: y + (row + 0.7) * cell };
}

it("draws scenes by mouse and by keys on a tall board, and undoes each", async () => {
  const page = await openEditor(TALL);
  await takeBrush(page);
  await dragMouse(page, await spotOf(page, at(6, 7)), await spotOf(page, at(0, 0)));
  expect(await scenesOf(page)).toEqual([rows(0, 8)]);

  // The cursor is where the drag began.
  const keys = ["ArrowDown", "Enter", ...Array(6).fill("ArrowLeft"), ...Array(15).fill("ArrowDown"), "Enter"];
  for (const key of keys) await page.keyboard.press(key);
  expect(await scenesOf(page)).toEqual([rows(0, 8, [0]), rows(8, 16)]);
  expect(await problemsOf(page)).toBe("No problems.");
  const [frame, cursor] = [await page.locator(".scroller").boundingBox(), await spotOf(page, at(0, 23))];
  expect(cursor.y).toBeLessThan(frame.y + frame.height);

  await press(page, "Undo");
  expect(await scenesOf(page)).toEqual([rows(0, 8)]);
});

it("draws scenes by two taps, and by a finger that paints, on cells that a finger can hit", async () => {
  const page = await openEditor(TALL, PHONE);
  await takeBrush(page);
  const corners = [await spotOf(page, at(0, 0)), await spotOf(page, at(6, 5))];
  expect((corners[1].x - corners[0].x) / 6).toBeGreaterThan(32);
  for (const { x, y } of corners) await page.touchscreen.tap(x, y);
  await page.getByLabel("Dragging a finger paints").check();
  await swipe(page, await spotOf(page, at(0, 3)), await spotOf(page, at(6, 8)));
  await expect.poll(() => scenesOf(page)).toEqual([rows(0, 6, [0]), rows(3, 6)]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
});

it("ticks goals, moves and removes scenes and goals, and marks the scene at fault", async () => {
  const page = await openEditor({ ...TALL, scenes: [rows(0, 8, [0]), rows(8, 8, [1])] });
  await page.locator("summary", { hasText: "Scenes" }).click();
  await press(page, "Add scene");
  await field(page, "Scene 2, goal 3").check();
  await press(page, "Move up goal 2");
  expect(await scenesOf(page)).toEqual([rows(0, 8, [1]), rows(8, 8, [0, 2]), rows(16, 8)]);

  await press(page, "Move up scene 2");
  await press(page, "Remove goal 2");
  expect(await scenesOf(page)).toEqual([rows(8, 8, [0, 1]), rows(0, 8), rows(16, 8)]);
  expect(await page.locator("[data-grade=error]").getAttribute("data-path")).toBe('["scenes",1,"goals"]');
  await press(page, /^Error: Scene 2/);
  await page.keyboard.press("Space");
  await press(page, "Remove scene 1");
  expect([await scenesOf(page), await problemsOf(page)]).toEqual([[rows(0, 8, [0]), rows(16, 8)], "No problems."]);
});

it("offers a goal of loops in a game of links alone, and keeps it", async () => {
  const page = await openEditor({ preset: "saga", goals });
  expect(await field(page, "Goal 1, loops").count()).toBe(0);
  await field(page, "JSON").fill(JSON.stringify({ preset: "link", goals }));
  await field(page, "Goal 2, loops").check();
  await field(page, "Goal 2, count").fill("2");
  await press(page, "Move up goal 2");
  expect((await draftOf(page)).goals).toEqual([{ loops: true, count: 2 }, goals[0], goals[2]]);
  expect(await problemsOf(page)).toBe("No problems.");
});
