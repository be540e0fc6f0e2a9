import { createGame } from "tilefall";
import { encodeReplay, record } from "tilefall/replay";
import { describe, expect, it } from "vitest";
import { nextFrames, PHONE, press, STILL, usePlayground } from "./support/playground.js";

const { open, revisit } = usePlayground();
const phone = (width, height) => ({
  ...PHONE,
  viewport: { width, height },
  deviceScaleFactor: 1,
  reducedMotion: "reduce",
});
const about = (page) => page.getByRole("region", { name: /^This (game|duel)$/ });

/** Runs in the page. Names what is not wholly on the first screen. */
const offScreen = () =>
  [...document.querySelectorAll(".hud, .board, .rail, :is(.actions, .pad) .button")]
    .filter((part) => {
      const { left, right, bottom } = part.getBoundingClientRect();
      return left < 0 || right > innerWidth || bottom > innerHeight;
    })
    .map((part) => part.title || part.className);

describe("a small screen", () => {
  it.each([
    [360, 640],
    [740, 360],
  ])("of %i×%i has the board and the buttons of every game in sight", async (width, height) => {
    const page = await open("#", phone(width, height));
    const addresses = await page.locator(".card").evaluateAll((cards) => cards.map(({ hash }) => hash));
    expect(addresses.length).toBeGreaterThan(60);
    for (const address of addresses) {
      await page.evaluate((hash) => (location.hash = hash), address.replace("#stages", "#play"));
      await nextFrames(page);
      await expect.poll(() => page.evaluate(offScreen), { message: address }).toEqual([]);
    }
  });

  it("keeps the board where it is as the score grows and the goals shrink", async () => {
    const level = {
      preset: "saga",
      colors: 4,
      moves: 30,
      stars: [900, 9000, 90_000],
      goals: [{ color: 0, count: 999 }],
    };
    const game = createGame(level);
    let state = game.start("wide");
    const moves = Array.from({ length: 25 }, () => {
      const move = game.hint(state);
      ({ state } = game.play(state, move));
      return move;
    });
    expect(state.score).toBeGreaterThan(10_000);
    const boxes = [];
    for (const played of [[], moves]) {
      const page = await open(`#game/${encodeReplay(record(game, "wide", played))}`, phone(360, 640));
      await page.locator(".board canvas[aria-busy=false]").waitFor();
      await nextFrames(page);
      boxes.push(await page.locator(".board").boundingBox());
      expect(await page.locator(".score").evaluate((one) => one.scrollWidth - one.clientWidth)).toBe(0);
    }
    expect(boxes[1]).toEqual(boxes[0]);
  });

  it("has a short home page, to whose very place Back returns", async () => {
    const page = await open("#", phone(360, 640));
    expect(await page.locator(".card:visible").count()).toBe(6);
    expect(await page.evaluate(() => document.body.offsetHeight)).toBeLessThan(2000);
    await page.getByRole("heading", { name: /^Levels/ }).tap();
    const card = page.getByRole("link", { name: /^Cave.in/i });
    await card.locator("canvas").scrollIntoViewIfNeeded();
    await card.scrollIntoViewIfNeeded();
    const place = await card.boundingBox();
    for (const back of [() => page.getByRole("link", { name: "Back" }).tap(), () => page.goBack()]) {
      await card.press("Enter");
      await page.locator(".hud").waitFor();
      await back();
      await expect.poll(() => card.boundingBox()).toEqual(place);
    }
  });
});

describe("a game's screen", () => {
  it.each([
    ["#play/marbles", "roll to"],
    ["#play/power-ups", "triples the points"],
    ["#duel/capsules", "two or more lines"],
    ["#play/11-crate-factory", "beside a crate"],
    ["#play/26-nine-gardens", "★ 110★★ 220★★★ 280"],
  ])("at %s says %j", async (address, words) => {
    expect(await about(await revisit(address)).textContent()).toContain(words);
  });

  it("offers no turn that Clockwork refuses", async () => {
    const page = await revisit("#play/clockwise");
    expect(await about(page).textContent()).toContain("only clockwise");
    expect(await page.locator("main").textContent()).not.toMatch(/Turn left|other way/);
  });

  it("says that a well has overflowed", async () => {
    const game = createGame({ preset: "pairs" });
    const moves = [];
    for (let state = game.start(1); state.status === "playing"; { state } = game.play(state, moves.at(-1)))
      moves.push({ type: "drop", col: state.piece.col });
    const page = await revisit(`#game/${encodeReplay(record(game, 1, moves))}`);
    expect(await page.getByRole("dialog").textContent()).toContain("The well overflowed.");
  });

  it("asks before a duel is resigned, and keeps its result up under hurried taps, but not for ever", async () => {
    const page = await open("#duel/pairs?seed=a", STILL, (page) => page.clock.install({ time: 0 }));
    for (const name of ["Resign", "Play on", "Resign"])
      await page.getByRole("button", { name, exact: true }).press("Enter");
    await page.getByRole("dialog", { name: "Resign?" }).waitFor();
    await page.clock.pauseAt(3_600_000);
    await press(page, "Yes, resign");
    await page.clock.runFor(600);
    const { x, y } = await page.locator('[title="Play again"]').boundingBox();
    const results = [];
    for (let tap = 0; tap < 5; tap++) {
      results.push(page.url().includes("seed=a&"));
      await page.mouse.click(x + 20, y + 20);
      await page.clock.runFor(600);
    }
    expect(results.slice(0, 3)).toEqual([true, true, true]);
    await expect.poll(() => page.url()).not.toContain("seed=a&");
  });
});
