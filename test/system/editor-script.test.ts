import { createGame } from "tilefall";
import { simulate } from "tilefall/bots";
import { expect, it } from "vitest";
import { at, hammer } from "../support/words.js";
import { draftOf, field, problemsOf, useEditor } from "./support/editor.js";
import { atRest, PHONE, point, pointOf, press, STILL, type } from "./support/playground.js";

const openEditor = useEditor();
const SAGA = { preset: "saga", board: { width: 6, height: 6 }, moves: 8, goals: [{ color: 0, count: 15 }] };
const listed = (page) => page.getByRole("list", { name: "Moves of the script" }).locator("li").allTextContents();

async function record(page) {
  await page.locator("details", { hasText: "Record" }).evaluate((details) => (details.open = true));
  await press(page, "Record");
  await atRest(page);
}

async function strike(page, size, cell) {
  await atRest(page);
  await press(page, /^Hammer/);
  const { x, y } = await pointOf(page, size, cell);
  await page.mouse.click(x, y);
}

it("records a swap and a hammer as one edit, and writes the board that they need", async () => {
  const page = await openEditor(SAGA);
  const game = createGame(SAGA);
  const swap = game.hint(game.start(0));
  await record(page);
  await point(page, game.start(0), swap);
  await strike(page, SAGA.board, at(0, 0));
  await press(page, "Take back");
  await strike(page, SAGA.board, at(2, 5));
  await page.reload();
  await expect
    .poll(() => listed(page))
    .toEqual([expect.stringMatching(/^Swap column/), "Use the hammer on column 3, row 6."]);

  await press(page, "Save");
  await page.getByText(/^Move 1 depends on dealt pieces.*holds for all/).waitFor();
  await press(page, "Write the dealt board");
  await page.getByText("It holds for all 20 seeds tried.").waitFor();
  expect([(await draftOf(page)).script, await problemsOf(page)]).toEqual([[swap, hammer(2, 5)], "No problems."]);
  await press(page, "Undo");
  await press(page, "Undo");
  expect(await draftOf(page)).toEqual(SAGA);
});

it("goes on from the level's script, clears it, and changes nothing unless it is saved", async () => {
  const level = { ...SAGA, script: [hammer(1, 1)] };
  const page = await openEditor(level);
  await record(page);
  await strike(page, SAGA.board, at(0, 0));
  await expect.poll(() => listed(page)).toHaveLength(2);
  await press(page, "Clear");
  await expect.poll(() => listed(page)).toEqual([]);
  await page.getByRole("link", { name: "Back" }).click();
  expect(await draftOf(page)).toEqual(level);
});

it("records by touch on a phone, in a game of taps with pace", async () => {
  const level = { preset: "blast", pace: true, time: 600 };
  const page = await openEditor(level, PHONE);
  const game = createGame(level);
  const tap = game.hint(game.start(0));
  await record(page);
  await point(page, game.start(0), tap, true);
  await press(page, "Save");
  expect((await draftOf(page)).script).toEqual([tap]);
});

it("records the keys that place a piece, which does not fall meanwhile", async () => {
  const level = { preset: "pairs", clock: { fallTicks: 2, sweepTicks: 0 } };
  const page = await openEditor(level);
  const state = createGame(level).start(0);
  await record(page);
  await type(page, state, { type: "drop", col: state.piece.col - 1, turns: 1 });
  await press(page, "Save");
  await page.locator(".editor").waitFor();
  expect(await listed(page)).toEqual(["Spin clockwise.", "Steer left.", "Drop the piece."]);
});

it("leads from a dropped script to its move, and shows a move that is half typed", async () => {
  const page = await openEditor({ ...SAGA, script: [hammer(0, 0), hammer(5, 5)] });
  await field(page, "Height").fill("5");
  await page.keyboard.press("Tab");
  await press(page, /^Warning: Script move 2/);
  expect(await page.locator(":focus").textContent()).toBe("Use the hammer on column 6, row 6.");
  await press(page, "Remove last");
  expect(await problemsOf(page)).toBe("No problems.");

  await field(page, "JSON").fill(JSON.stringify({ ...SAGA, script: [{ type: "swap" }] }));
  expect(await problemsOf(page)).toMatch(/^Error: Script move 1/);
  expect(await listed(page)).toEqual(['{"type":"swap"}']);
});

it("gives the win rate of a bot that holds the script's boosters, through scenes", async () => {
  const scenes = [0, 6].map((row) => ({ at: at(0, row), width: 6, height: 6, goals: [0] }));
  const script = [0, 1, 2, 3, 4, 5].map((col) => hammer(col, 5));
  const goals = [0, 1].map((color) => ({ color, count: 6 }));
  const level = { ...SAGA, board: { width: 6, height: 12 }, moves: 4, goals, scenes, script };
  const rateWith = (boosters) =>
    `${Math.round(100 * simulate(createGame(level), { bot: "greedy", games: 300, seed: "editor", boosters }).winRate)}%`;
  const page = await openEditor(level, STILL, { hasBot: true });
  expect(rateWith({ hammer: 6 })).not.toBe(rateWith({ hammer: 0 }));
  await expect.poll(() => page.locator(".win-rate").textContent()).toContain(`${rateWith({ hammer: 6 })}won in 300`);
});
