// The page's clock is stopped in these, so that a move is made on the tick that the test means.
import { readFileSync } from "node:fs";
import { createGame } from "tilefall";
import { encodeReplay, record, verify } from "tilefall/replay";
import { describe, expect, it } from "vitest";
import { suggestMove } from "../../examples/playground/play/suggest-move.js";
import { untilHeard, withoutBot } from "./support/browser.js";
import {
  boardOf,
  DESKTOP,
  dragMouse,
  drawnTiles,
  expectShown,
  PHONE,
  pointOf,
  press,
  shared,
  swipe,
  usePlayground,
} from "./support/playground.js";

const { open } = usePlayground();

const gameOf = (name) => createGame(JSON.parse(readFileSync(`examples/paced/${name}.json`, "utf8")));
const [rush, blitz, panels] = ["rocket-rush", "blitz", "rising-panels"].map(gameOf);
const tick = (count) => ({ type: "tick", count });
const after = (game, state, ...moves) => moves.reduce((before, move) => game.play(before, move).state, state);
const text = (page, selector) => page.locator(selector).first().textContent();

async function firstFrame(page) {
  await page.locator("h1").waitFor();
  await page.evaluate(() => new Promise((resolve) => new ResizeObserver(resolve).observe(document.body)));
  await page.clock.runFor(20);
}

async function openStopped(address, options = DESKTOP) {
  const page = await open(address, options, async (page) => {
    await page.addInitScript(withoutBot);
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
  });
  await firstFrame(page);
  return page;
}

async function start(page, name = "Start") {
  await press(page, name);
  await page.clock.runFor(20);
}

async function slide(page, { board }, { from, to }, drag = dragMouse) {
  const points = [await pointOf(page, board, from), await pointOf(page, board, to)];
  await untilHeard(page, "pointerup", () => drag(page, ...points));
}

async function played(page, game) {
  const { replay, url } = await shared(page);
  const { state } = verify(game, replay.seed, replay, { boosters: replay.boosters });
  return { state, moves: replay.moves, url };
}

describe("a level with only pace", () => {
  const dealt = rush.start("a");
  const first = rush.hint(dealt);
  const second = rush.hint(after(rush, dealt, first, tick(12)));

  it("is first on the menu, starts with no curtain, and is not drawn again at rest", async () => {
    const page = await openStopped("#");
    await page.locator(".card").first().click();
    await boardOf(page).waitFor();
    await firstFrame(page);
    expect(await text(page, "h1")).toBe("Rocket Rush");
    await boardOf(page).hover();
    await page.evaluate(() => dispatchEvent(new Event("blur")));
    await page.clock.runFor(100);
    await boardOf(page).evaluate((canvas) => (canvas.drawn = "stale"));
    await page.clock.runFor(1000);
    expect(await boardOf(page).evaluate((canvas) => canvas.drawn)).toBe("stale");
    expect(await page.locator(".curtain:visible, .time, [title=Pause]").count()).toBe(0);
    expect(await page.getByRole("button", { name: "Undo" }).isDisabled()).toBe(true);
  });

  it("takes a swipe while tiles move, and carries on after a reload in mid-cascade", async () => {
    const page = await openStopped("#play/rocket-rush?seed=a", PHONE);
    await slide(page, dealt, first, swipe);
    await page.clock.runFor(200);
    await slide(page, dealt, second, swipe);
    const { moves, state } = await played(page, rush);
    const made = moves.filter(({ type }) => type !== "tick");
    expect([made, after(rush, dealt, ...moves.slice(0, -1)).isMoving]).toEqual([[first, second], true]);

    await page.reload();
    await firstFrame(page);
    expect(await boardOf(page).getAttribute("aria-busy")).toBe("true");
    await page.clock.runFor(3000);
    await expectShown(page, after(rush, state, tick(600)));
  });

  it("refuses a booster in words while tiles move, and holds a hint until rest", async () => {
    const page = await openStopped("#play/rocket-rush?seed=a");
    await slide(page, dealt, first);
    await press(page, "Shuffle, 2 left");
    expect(await text(page, ".remark")).toBe("Wait for the tiles to settle.");
    await press(page, "Hint");
    await page.clock.runFor(2000);
    const { from } = suggestMove(rush, after(rush, dealt, first, tick(600)));
    expect(await text(page, "[role=status]")).toContain(`Swap column ${from.col + 1}, row ${from.row + 1} with`);
  });

  it("is replayed in real time, but for its rests, and can be scrubbed either way", async () => {
    const moves = [tick(3000), first, tick(12), second, tick(108)];
    const page = await openStopped(`#replay/${encodeReplay(record(rush, "a", moves))}`);
    const slider = page.getByRole("slider");
    await page.clock.runFor(650);
    expect((await drawnTiles(page, dealt.board)).some(({ resting, col }) => !resting || col % 1 !== 0)).toBe(true);
    await page.clock.runFor(1700);
    expect(Number(await slider.inputValue())).toBeGreaterThan(4.5);
    const end = after(rush, dealt, ...moves);
    for (const [key, state] of [
      ["End", end],
      ["Home", dealt],
      ["End", end],
    ]) {
      await slider.press(key);
      await expectShown(page, state);
    }
  });
});

it("counts a blitz down, stops for a pause, and ends it on time", async () => {
  const page = await openStopped(`#game/${encodeReplay(record(blitz, "a", [tick(3480)]))}`);
  await page.clock.runFor(3000);
  expect(await text(page, ".time.low")).toBe("0:02");
  await start(page, "Resume");
  await page.clock.runFor(1500);
  expect(await text(page, ".time")).toBe("0:01");
  await page.clock.runFor(700);
  expect(await text(page, ".time")).toBe("0:00");
  expect(await page.getByRole("dialog").textContent()).toContain("The time is up.");
  expect((await played(page, blitz)).state).toMatchObject({ reason: "out-of-time", ticks: 3600 });
});

describe("rows that rise with time", () => {
  it("creep up, and come at once for a tap on Raise", async () => {
    const { board } = panels.start("a");
    const page = await openStopped("#play/rising-panels?seed=a", PHONE);
    await start(page);
    await page.clock.runFor(1500);
    const crept = await drawnTiles(page, board);
    expect(Math.max(...crept.map(({ row }) => row))).toBeCloseTo(board.height - 1.25, 1);
    expect(await text(page, ".rise")).toBe("5s");
    await untilHeard(page, "click", () => page.getByRole("button", { name: "Raise" }).tap());
    await page.clock.runFor(300);
    expect(await drawnTiles(page, board)).toHaveLength(crept.length + board.width);
    expect(await text(page, ".rise")).toBe("6s");
  });

  it("stop for a chain that is slid together while a clearing shows", async () => {
    const dealt = panels.start("c2");
    const across = (row) => ({ from: { col: 2, row }, to: { col: 3, row } });
    const page = await openStopped("#play/rising-panels?seed=c2");
    await start(page);
    await slide(page, dealt, across(11));
    await page.clock.runFor(1000);
    await slide(page, dealt, across(8));
    await page.clock.runFor(1000);
    expect([await text(page, ".chain"), await text(page, ".steady")]).toEqual(["2", "Stopped2s"]);
  });
});

describe("the duel in real time", () => {
  const botQueue = (page) => page.locator("[aria-label=Bot] .queue").innerHTML();

  it("has a bot that does not wait for the player, except in a pause", async () => {
    const page = await openStopped("#duel/falling-pairs?seed=a&skill=1");
    const dealt = await botQueue(page);
    await page.clock.runFor(1500);
    expect(await botQueue(page)).toBe(dealt);
    await start(page);
    await page.clock.runFor(1500);
    const later = await botQueue(page);
    expect(later).not.toBe(dealt);
    await page.keyboard.press("p");
    await page.clock.runFor(1500);
    expect([await text(page, ".curtain h2"), await botQueue(page)]).toEqual(["Paused", later]);
  });

  it("shows its result once the bot's well has come to rest", async () => {
    const page = await openStopped("#duel/falling-pairs?seed=a&skill=1");
    await start(page);
    await page.clock.runFor(740);
    await press(page, "Resign");
    await page.clock.runFor(20);
    await press(page, "Yes, resign");
    expect(await page.getByLabel("The bot's board").getAttribute("aria-busy")).toBe("true");
    await page.clock.runFor(1500);
    expect(await page.getByLabel("The bot's board").getAttribute("aria-busy")).toBe("false");
    expect(await text(page, ".curtain h2")).toBe("The bot won");
  });
});

it("makes a level in real time in the editor, and plays it", async () => {
  const page = await openStopped("#edit");
  const field = (name) => page.getByLabel(name, { exact: true }).and(page.locator("input, select, textarea"));
  const level = async () => JSON.parse(await field("JSON").inputValue());
  await field("JSON").fill('{ "preset": "panels" }');
  await page.getByText("Real time and rising rows").click();
  await field("Rising rows").selectOption("with time");
  await field("Time limit").fill("1800");
  await field("Pace, clear").fill("60");
  expect(await level()).toEqual({ preset: "panels", pace: { clear: 60 }, rise: { ticks: 360, stop: 120 }, time: 1800 });
  await field("Pace, clear").fill("");
  expect((await level()).pace).toBe(true);
  await field("Pace").uncheck();
  expect(await page.getByRole("list", { name: "Problems" }).textContent()).toContain("pace, since they come with time");
  await field("Pace").check();

  await press(page, "Play");
  await page.locator(".hud").waitFor();
  await firstFrame(page);
  await start(page);
  await page.clock.runFor(1100);
  expect([await text(page, ".time"), await text(page, ".rise")]).toEqual(["0:29", "5s"]);
});
