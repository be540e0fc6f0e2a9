// What blocks and bubbles have of their own. They play their moves with every other preset, in playground-games.
import { createGame, formatBoard } from "tilefall";
import { encodeReplay, record } from "tilefall/replay";
import { expect, it } from "vitest";
import { withoutBot } from "./support/browser.js";
import { draftOf, field, problemsOf, upload } from "./support/editor.js";
import { atRest, boardOf, dragMouse, expectShown, PHONE, point, pointOf, press } from "./support/playground.js";
import { spotOf, STILL, usePlayground } from "./support/playground.js";

const { open, revisit } = usePlayground();
const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 }, reducedMotion: "reduce" } as const;

const at = (col, row) => ({ col, row });
const addressOf = (game, start) => `#game/${encodeReplay(record(game, "hands", [], start))}`;

it("counts a streak of blocks, ends when no piece fits, and has the hand back in a replay and after Undo", async () => {
  const game = createGame({
    preset: "blocks",
    board: ["AA..", "BB..", "....", "..C.", ".C.C"],
    pieces: ["DD", "EE", "AAA/AAA/AAA/AAA"],
    shapes: ["X"],
  });
  const page = await revisit(addressOf(game), SMALL_PHONE);
  const states = [game.start("hands")];
  for (const [slot, row] of [0, 1].entries()) {
    const move = { type: "place", slot, at: at(2, row) };
    await point(page, states.at(-1), move, true);
    states.push(game.play(states.at(-1), move).state);
    await expectShown(page, states.at(-1));
  }
  expect(await page.locator(".streak").textContent()).toBe("×2");
  await page.getByRole("dialog").getByText("No piece fits.").waitFor();
  await press(page, "Undo");
  await expectShown(page, states[1]);
  await press(page, "Replay");
  await expectShown(page, states[0]);
  await press(page, "Step forward");
  await expectShown(page, states[1]);
});

it.each([
  ["blocks", { type: "place", slot: 1, at: at(2, 3) }],
  ["bubbles", { type: "shoot", dx: -3, dy: -2 }],
])("has a tutor for %s whose hand makes the move, with all buttons on a small phone", async (preset, move) => {
  const game = createGame({ preset, script: [move], moves: 9, target: 900, goals: [{ color: 0, count: 9 }] });
  const start = { boosters: { extraMoves: 1 } };
  const page = await revisit(addressOf(game, start), SMALL_PHONE);
  const route = await page.locator(".board .hand[data-route*=left]").getAttribute("data-route");
  const box = await boardOf(page).boundingBox();
  const stops = JSON.parse(route).map(({ left, top }) => ({
    x: box.x + (box.width * parseFloat(left)) / 100,
    y: box.y + (box.height * parseFloat(top)) / 100,
  }));
  const words = await page.locator(".lesson").boundingBox();
  expect(words.y + words.height).toBeLessThan(box.y + box.height / 4);
  await dragMouse(page, stops[0], stops.at(-1));
  await expectShown(page, game.play(game.start("hands", start), move).state);
  for (const name of ["Undo", /^Add moves/]) {
    const { y, height } = await page.getByRole("button", { name }).boundingBox();
    expect(y + height).toBeLessThanOrEqual(SMALL_PHONE.viewport.height);
  }
});

it("says that a bubble has crossed the line, and keeps that in sight of a player who shoots on", async () => {
  const game = createGame({ preset: "bubbles", board: ["ABAB", "BABA", "...."], pieces: ["C"] });
  const page = await revisit(addressOf(game), SMALL_PHONE);
  const { x, y } = await spotOf(page, game.start("hands"), { x: 2, y: 1 });
  await page.touchscreen.tap(x, y);
  await page.getByRole("dialog").getByText("The bubbles crossed the line.").waitFor();
  await page.evaluate(() => addEventListener("keydown", (event) => (window.wouldScroll = !event.defaultPrevented)));
  await page.keyboard.press("Space");
  expect(await page.evaluate(() => window.wouldScroll)).toBe(false);
});

it.each(["25-moving-day", "28-cave-in"])("has the figures of %s in one line on a small phone", async (level) => {
  const page = await revisit(`#play/${level}`, SMALL_PHONE);
  await page.locator(".hud .goals li").waitFor();
  const tops = await page.locator(".hud > div").evaluateAll((figures) => figures.map(({ offsetTop }) => offsetTop));
  expect(tops).toEqual(Array(5).fill(tops[0]));
});

it("has room for every button on a small phone, with many boosters", async () => {
  const start = { boosters: { hammer: 1, freeSwap: 1, shuffle: 1, extraMoves: 1 } };
  const page = await revisit(addressOf(createGame({ preset: "blocks", moves: 9 }), start), SMALL_PHONE);
  const undo = page.getByRole("button", { name: "Undo" });
  await atRest(page);
  const { width, y, height } = await undo.boundingBox();
  expect(width).toBeGreaterThan(80);
  expect(y + height).toBeLessThanOrEqual(SMALL_PHONE.viewport.height);
});

const openEditor = () => open("#edit", STILL, (page) => page.addInitScript(withoutBot));

async function paint(page, board, brush, from, to = from) {
  await page.getByRole("radio", { name: brush, exact: true }).check();
  await dragMouse(page, await pointOf(page, board, from), await pointOf(page, board, to));
}

async function expectToPlay(page) {
  const game = createGame(await draftOf(page));
  await press(page, "Play");
  await atRest(page);
  const state = game.start(await page.getByLabel("Seed").inputValue());
  await expectShown(page, state);
  return state;
}

it("paints a level of blocks, with shapes and first pieces of its own", async () => {
  // The test finds the cells by a tile that is drawn.
  const page = await openEditor();
  await upload(page, Buffer.from(JSON.stringify({ preset: "blocks", board: ["A...", "....", "....", "...#"] })));
  await expect.poll(() => field(page, "Width").inputValue()).toBe("4");
  const board = { width: 4, height: 4 };
  await paint(page, board, "blue", at(0, 1), at(2, 1));
  await paint(page, board, "jelly", at(1, 2));
  await paint(page, board, "crate", at(3, 0));
  expect(await problemsOf(page)).toMatch(/^Error: Shape 8 is 5×1, and fits nowhere/);
  for (const title of ["First pieces and shapes", "Moves and matches"])
    await page.locator("summary", { hasText: title }).click();
  for (const name of ["No shapes", "Add shape", "Add first piece"]) await press(page, name);
  await field(page, "Shape 1").fill("X/X");
  await field(page, "Match, full boxes with a side of").fill("2");
  expect(await draftOf(page)).toMatchObject({ shapes: ["X/X"], pieces: ["AA/A."], match: { full: true, box: 2 } });
  await paint(page, board, "empty cell", at(1, 1));
  const { hand, board: dealt } = await expectToPlay(page);
  expect([hand.join().replace(/[A-Z]/g, "X"), formatBoard(dealt).split("\n")[1]]).toEqual(["XX/X.,X/X,X/X", "B.B."]);
});

it("paints a level of bubbles, and leads to one that does not hang", async () => {
  const page = await openEditor();
  await upload(page, Buffer.from(JSON.stringify({ preset: "matchThree" })));
  await expect.poll(() => draftOf(page)).toEqual({ preset: "matchThree" });
  await field(page, "Game").selectOption("Bubbles");
  const { board } = createGame({ preset: "bubbles" }).start(0);
  await paint(page, board, "hole", at(0, 1));
  await paint(page, board, "red", at(3, 7));
  expect(await problemsOf(page)).toMatch(/^Error: Board: the bubble at column 4, row 8 does not hang/);
  await paint(page, board, "icing", at(3, 5), at(3, 6));
  await field(page, "Moves").fill("30");
  expect(await problemsOf(page)).toBe("No problems.");
  const rows = formatBoard((await expectToPlay(page)).board).split("\n");
  expect([rows[1][0], rows[7]]).toEqual(["#", "...A...."]);
});
