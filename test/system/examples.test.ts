import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { createGame, listTiles } from "tilefall";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { launchBrowser, openPage, serveSite } from "./support/browser.js";

const EXAMPLES = [
  ["pixi", { preset: "matchThree", moves: 20, target: 7000 }],
  ["phaser", { preset: "dragMatch", moves: 15, target: 9000 }],
  ["react", { preset: "collapse" }],
];
const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
const PATIENCE = { timeout: 30_000 };

let browser, site;
beforeAll(async () => {
  site = await serveSite();
  // With no GPU, PixiJS and Phaser get WebGL from the software renderer.
  browser = await launchBrowser(["--enable-unsafe-swiftshader"]);
}, 300_000);
afterAll(async () => {
  await browser?.close();
  await site?.close();
});

/** Set SCREENSHOTS to a folder to keep pictures of each example. */
async function photograph(page, name) {
  if (!process.env.SCREENSHOTS) return;
  mkdirSync(process.env.SCREENSHOTS, { recursive: true });
  await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
}

/** The color on screen at the center of every cell, in reading order. */
async function colorsOnScreen(page, { width, height }) {
  const png = await page.screenshot({ clip: await page.locator("#board").boundingBox() });
  return page.evaluate(
    async ([bytes, width, height]) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pen.drawImage(image, 0, 0);
      return Array.from({ length: width * height }, (_, n) => {
        const x = (((n % width) + 0.5) * image.width) / width;
        const y = ((Math.floor(n / width) + 0.5) * image.height) / height;
        return pen.getImageData(x, y, 1, 1).data.join();
      });
    },
    [[...png], width, height],
  );
}

/** Numbers values by first appearance, so that two pictures compare equal if they differ only in palette. */
const pattern = (values) => values.map((value) => values.indexOf(value));

function patternOf(board) {
  const colors = Array(board.width * board.height).fill(null);
  for (const { tile, at } of listTiles(board)) colors[at.row * board.width + at.col] = tile.color;
  return pattern(colors);
}

/** The page's clock is stopped. This moves it on, a frame at a time, until `look` sees what is expected. */
async function expectSoon(page, look, expected) {
  await expect.poll(() => page.clock.fastForward(5000).then(look), PATIENCE).toEqual(expected);
}

const expectScore = (page, score) => expectSoon(page, () => page.locator("#score").allTextContents(), [String(score)]);

async function expectShown(page, { board, score }) {
  await expectScore(page, score);
  await expectSoon(page, async () => pattern(await colorsOnScreen(page, board)), patternOf(board));
}

/** Where the pointer goes down and comes up for a move, in pixels. A shift stops short, to be snapped. */
async function strokeOf(page, board, move) {
  const box = await page.locator("#board").boundingBox();
  const size = box.width / board.width;
  const point = ({ col, row }) => ({ x: box.x + (col + 0.5) * size, y: box.y + (row + 0.5) * size });
  if (move.type !== "shift") return [point(move.from ?? move.at), point(move.to ?? move.at)];
  const along = (n) => point(move.axis === "row" ? { col: n, row: move.index } : { col: move.index, row: n });
  return [along(0), along(move.by - 0.3)];
}

async function byMouse(page, [from, to], midway = async () => {}) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await midway();
  await page.mouse.up();
  await page.mouse.move(0, 0);
}

async function byFinger(page, [from, to], move) {
  if (move.type === "tap") return page.touchscreen.tap(from.x, from.y);
  if (move.type === "swap") return page.touchscreen.tap(from.x, from.y).then(() => page.touchscreen.tap(to.x, to.y));
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
  await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

describe.each(EXAMPLES)("the %s example", (name, level) => {
  const game = createGame(level);

  async function visit(options, play) {
    const { page, errors } = await openPage(browser, options);
    try {
      // Animations can then be caught midway on any machine, and software WebGL draws only the frames that matter.
      await page.clock.install({ time: 0 });
      await page.clock.pauseAt(60_000);
      await page.goto(`${site.url}${name}/?seed=example`);
      const state = game.start("example");
      await expectShown(page, state);
      await play(page, state);
      expect(errors).toEqual([]);
    } finally {
      await page.close();
    }
  }

  it("animates a move made with the mouse, and then shows the new state", () =>
    visit({ viewport: { width: 900, height: 720 } }, async (page, state) => {
      const move = game.hint(state);
      await byMouse(page, await strokeOf(page, state.board, move), () => photograph(page, `${name}-pressed`));
      const after = game.play(state, move).state;
      for (const [moment, ms] of [
        ["moving", 80],
        ["clearing", 240],
        ["falling", 190],
      ]) {
        await page.clock.fastForward(ms);
        await photograph(page, `${name}-${moment}`);
        const shown = pattern(await colorsOnScreen(page, state.board));
        if (moment === "clearing") expect([patternOf(state.board), patternOf(after.board)]).not.toContainEqual(shown);
      }
      await expectShown(page, after);
    }));

  it("plays to the end by touch on a phone, with reduced motion, and starts again", () =>
    visit({ ...PHONE, reducedMotion: "reduce" }, async (page, state) => {
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
      while (state.status === "playing") {
        const move = game.hint(state);
        await byFinger(page, await strokeOf(page, state.board, move), move);
        state = game.play(state, move).state;
        await expectScore(page, state.score);
      }
      await expectShown(page, state);
      expect(await page.locator("#status").textContent()).toContain(state.status === "won" ? "You win" : "Try again");
      await photograph(page, `${name}-ended`);
      await page.locator("#restart").tap();
      await expectScore(page, 0);
    }));
});
