import { setTimeout as sleep } from "node:timers/promises";
import { createGame } from "tilefall";
import { decodeReplay, encodeReplay, record } from "tilefall/replay";
import { describe, expect, it } from "vitest";
import { hurryPresses } from "./support/browser.js";
import { BROWSERS, useBrowser } from "./support/two-browsers.js";

/** Runs in the page, as does the next. */
function reduceMotion() {
  const { matchMedia } = window;
  window.matchMedia = (query) => (query.includes("reduced-motion") ? matchMedia("all") : matchMedia(query));
}

/** As Safari does after 100 calls in 30 seconds. */
function refuseHistory() {
  history.replaceState = () => {
    throw new DOMException("Attempt to use history.replaceState() more than 100 times", "SecurityError");
  };
}

const DUELS = "tilefall:games:#duel/pairs";

const texts = (page, selector) => page.$$eval(selector, (all) => all.map((one) => one.textContent));
const expectTexts = (page, selector, expected) => expect.poll(() => texts(page, selector)).toEqual(expected);
const click = (page, title) => page.locator(`[title="${title}"]:not([inert] *)`).click();
const openCard = (page, address) => page.locator(`.card[href="${address}"]`).click();

/** Goes through the history, and waits for the screen that has `selector`. */
async function go(page, steps, selector) {
  await page.evaluate((steps) => history.go(steps), steps);
  await page.waitForSelector(selector);
}

/** Drops pieces across the well, so that it does not fill up. */
async function drop(page, count, hasDropped) {
  for (let made = 1; made <= count; made++) {
    await page.waitForSelector("canvas[role=application][aria-busy=false]");
    for (let step = 0; step < made % 3; step++) await page.keyboard.press(made % 2 ? "ArrowLeft" : "ArrowRight");
    await page.keyboard.press(" ");
    await hasDropped(made);
  }
}

const dropAlone = (page, count, before = 0) =>
  drop(page, count, (made) => expectTexts(page, ".moves", [String(before + made)]));

const duelOn = (page) => page.evaluate(() => history.state.state.games.map(({ movesPlayed }) => movesPlayed));

/** The scores and the next pieces of both players. */
async function figuresOn(page) {
  await page.waitForSelector(".duel .queue li");
  return page.$$eval(".duel :is(.score, .queue li)", (all) => all.map((one) => one.ariaLabel ?? one.textContent));
}

describe.each(Object.keys(BROWSERS))("in %s", (name) => {
  const openTab = useBrowser(name);
  const open = (address, ...scripts) => openTab(address, { scripts: [reduceMotion, ...scripts] });

  it("a duel outlasts a reload, Back, Forward and its card, and its link has every move", async () => {
    const page = await open("");
    await openCard(page, "#duel/pairs");
    await drop(page, 6, (made) => expect.poll(() => duelOn(page)).toEqual([made, made]));
    await page.reload();
    const figures = await figuresOn(page);
    await go(page, -1, ".under-way");
    await go(page, 1, ".duel");
    expect([await figuresOn(page), await duelOn(page)]).toEqual([figures, [6, 6]]);
    await click(page, "Back");
    await openCard(page, "#duel/pairs");
    expect(await figuresOn(page)).toEqual(figures);

    for (const title of ["Resign", "Yes, resign"]) await click(page, title);
    await page.waitForSelector(".final-scores");
    await page.reload();
    await expectTexts(page, "[role=dialog] :is(h2, p, .caption)", ["The bot won", "You resigned.", "You", "Bot"]);
    const { moves } = decodeReplay(await page.$eval('[title="Watch"]', ({ hash }) => hash.split("/")[1]));
    expect(moves.filter(({ move }) => move.type === "drop")).toHaveLength(12);
    await click(page, "Back");
    await openCard(page, "#duel/pairs");
    await figuresOn(page);
    expect(await duelOn(page)).toEqual([0, 0]);
  });

  it("a duel in real time comes back paused", async () => {
    const page = await open("#duel/falling-pairs");
    await click(page, "Start");
    await expectTexts(page, ".curtain:not([hidden]) h2", []);
    await page.keyboard.press(" ");
    await expect.poll(async () => (await duelOn(page))[0]).toBe(1);
    await page.reload();
    await expectTexts(page, ".curtain h2", ["Paused"]);
    expect((await duelOn(page))[0]).toBe(1);
  });

  it("a card goes on with its game, in an older entry and a new tab too, and not with a link's", async () => {
    const page = await open("");
    await openCard(page, "#play/pairs");
    await dropAlone(page, 2);
    await click(page, "Back");
    await openCard(page, "#play/pairs");
    await expectTexts(page, ".moves", ["2"]);
    await dropAlone(page, 1, 2);
    await go(page, -1, ".hero");
    await go(page, -1, ".hud");
    await expectTexts(page, ".moves", ["3"]);

    const linked = await open("#play/pairs?seed=theirs");
    await dropAlone(linked, 1);
    await click(linked, "End");
    await linked.waitForSelector("[role=dialog]");
    await expectTexts(await open("#play/pairs"), ".moves", ["3"]);
  });

  it("an endless game's score reaches Best with no End", async () => {
    const game = createGame({ preset: "matchThree" });
    const move = game.hint(game.start("best"));
    const page = await open("#play/matchThree?seed=best");
    await page.waitForSelector("canvas[aria-busy=false]");
    const walk = [...Array(move.from.col).fill("ArrowRight"), ...Array(move.from.row).fill("ArrowDown")];
    const keys = [...walk, "Enter", move.to.col > move.from.col ? "ArrowRight" : "ArrowDown"];
    for (const key of keys) await page.keyboard.press(key);
    await click(page, "Back");
    const best = `Best ${game.play(game.start("best"), move).state.score}`;
    await expectTexts(page, '[href="#play/matchThree"] .best', [best, "Continue"]);
  });

  it.each([
    ["a card's game", "#play/pairs"],
    ["a link's", `#game/${encodeReplay(record(createGame({ preset: "pairs" }), "link", []))}`],
  ])("%s outlasts a reload and its replay when the history takes no changes", async (_, address) => {
    const page = await open(address, refuseHistory);
    await dropAlone(page, 2);
    await page.reload();
    await expectTexts(page, ".moves", ["2"]);
    await click(page, "Replay");
    await page.waitForSelector(".scrubber");
    await click(page, "Back");
    await page.waitForSelector(".actions");
    await expectTexts(page, ".moves", ["2"]);
  });

  it("a reload keeps a tab's own game, although another tab has played the same deal", async () => {
    const one = await open("#play/pairs");
    await dropAlone(one, 1);
    const two = await open("#play/pairs");
    await expectTexts(two, ".moves", ["1"]);
    await one.bringToFront();
    await dropAlone(one, 2, 1);
    await two.bringToFront();
    await dropAlone(two, 1, 1);
    await one.bringToFront();
    await one.reload();
    await expectTexts(one, ".moves", ["3"]);
    await click(one, "End");
    await one.waitForSelector("[role=dialog]");
    await expectTexts(await open("#play/pairs"), ".moves", ["2"]);
  });

  it("a reload keeps the moves that storage had no room for, of which it warns once", async () => {
    const page = await open("#play/pairs");
    await dropAlone(page, 1);
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
    await dropAlone(page, 1, 1);
    await click(page, "Dismiss");
    await dropAlone(page, 1, 2);
    expect(await texts(page, ".problem")).toEqual([]);
    await page.reload();
    await expectTexts(page, ".moves", ["3"]);
  });

  it("a duel goes on from its seed's link, and from its entry if the card's copy is damaged", async () => {
    const first = await open("#duel/pairs?seed=a");
    await drop(first, 2, (made) => expect.poll(() => duelOn(first)).toEqual([made, made]));
    await first.close();
    const page = await open("#duel/pairs?seed=a");
    await expect.poll(() => duelOn(page)).toEqual([2, 2]);
    await page.evaluate((key) => (localStorage[key] = localStorage[key].replace('"games":', '"lost":')), DUELS);
    await page.reload();
    await expectTexts(page, ".problem p", [expect.stringContaining(`${DUELS}:damaged`)]);
    expect(await duelOn(page)).toEqual([2, 2]);
  });

  it("the first game's page opens over a damaged save", async () => {
    const page = await open("getting-started/");
    await page.evaluate(() => localStorage.setItem("replay", '{"format":3,"le'));
    await page.reload();
    expect(await page.$eval("#download", (button) => button.onclick !== null)).toBe(true);
  });

  it("a double click on Resume or Hammer is one press", async () => {
    const page = await open("#play/sweep?seed=a", hurryPresses);
    await page.evaluate(() => {
      window.presses = 0;
      document.querySelector(".board canvas").addEventListener("pointerdown", () => window.presses++);
    });
    const { x, y, width, height } = await (await page.waitForSelector('[title="Start"]')).boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
    await expectTexts(page, ".curtain:not([hidden]) h2", []);
    await page.mouse.click(x + width / 2, y + height / 2);
    await page.mouse.click(x + width / 2, y - 60);
    expect(await page.evaluate(() => window.presses)).toBe(1);

    const saga = await open("#play/saga", hurryPresses);
    await saga.locator('[title="Hammer"]').click({ count: 2 });
    await expectTexts(saga, "[aria-pressed=true] span:not(.count)", ["Hammer"]);
  });

  it("keys in the list of rivals choose one, and move no piece", async () => {
    const page = await open("#duel/pairs?seed=a&skill=0.35");
    await page.focus("select");
    for (const key of ["ArrowDown", "ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
    await page.reload();
    expect([await page.$eval("select", ({ value }) => value), await duelOn(page)]).toEqual(["1", [0, 0]]);
  });

  it("the React page's menu names the game that Back returns to", async () => {
    const page = await open("react/");
    await Promise.all([page.waitForNavigation(), page.select("#preset", "twist")]);
    await page.evaluate(() => history.back());
    const shown = () => page.evaluate(() => [location.search, document.querySelector("#preset").value]).catch(String);
    await expect.poll(shown).toEqual(["", "collapse"]);
    // A browser fills a form in again only once the page has loaded.
    await sleep(300);
    expect(await shown()).toEqual(["", "collapse"]);
  });
});
