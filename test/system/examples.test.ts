import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { createGame, listTiles, presetNames } from "tilefall";
import { createController } from "tilefall/controller";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { launchBrowser, openPage, serveSite } from "./support/browser.js";
import { strokeFromHand } from "./support/playground.js";

const EXAMPLES = [
  ["pixi", { preset: "matchThree", moves: 20, target: 7000 }],
  ["phaser", { preset: "dragMatch", moves: 15, target: 9000 }],
  ["react", { preset: "collapse" }],
];
const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

let browser, site;
beforeAll(async () => {
  site = await serveSite();
  // With no GPU, PixiJS and Phaser get WebGL from the software renderer.
  browser = await launchBrowser(["--enable-unsafe-swiftshader"]);
});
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
  await expect.poll(() => page.clock.fastForward(5000).then(look)).toEqual(expected);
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

/** The cells that a pointer goes through for the hinted move. A piece is dropped where it is. */
function cellsOf(game, state) {
  if (state.piece) return [{ col: state.piece.col, row: state.board.height - 1 }];
  const move = game.legalMoves(state).find(({ direction }) => direction !== "ccw");
  if (move.type !== "shift") return move.cells ?? (move.from ? [move.from, move.to] : [move.at]);
  return [0, move.by].map((n) => (move.axis === "row" ? { col: n, row: move.index } : { col: move.index, row: n }));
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

  // They share all but their drawing, and software WebGL is slow, so only the SVG is tried with every preset.
  it("plays other presets, and has a way home", () =>
    visit({ viewport: { width: 400, height: 640 }, reducedMotion: "reduce" }, async (page) => {
      const presets = name === "react" ? presetNames : ["hexSwap", "sweep", "bubbles"];
      for (const preset of presets.filter((preset) => preset !== level.preset)) {
        const other = createGame({ preset });
        const state = other.start("example");
        const { layout } = createController(other, state, { tileSize: 1 });
        await page.goto(`${site.url}${name}?preset=${preset}&seed=example`);
        await expectScore(page, 0);
        const box = await page.locator("#board").boundingBox();
        const size = box.width / layout.width;
        // Just past the middle, toward the corner that a rotation turns on.
        const inCell = ({ x, y }) => ({ x: x + 0.6, y: y + 0.6 });
        const spots = state.hand
          ? strokeFromHand(state, other.hint(state))
          : cellsOf(other, state).map(layout.place).map(inCell);
        for (const [index, { x, y }] of spots.entries()) {
          await page.mouse.move(box.x + x * size, box.y + y * size);
          if (index === 0) await page.mouse.down();
        }
        await page.mouse.up();
        const moves = String(state.movesLeft === null ? 1 : state.movesLeft - 1);
        await expectSoon(page, async () => [preset, await page.locator("#moves").textContent()], [preset, moves]);
        await photograph(page, `${name}-${preset}`);
      }
      expect(await page.getByRole("link", { name: "Playground" }).evaluate(({ href }) => href)).toBe(site.url);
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

it("carries a drag on past the edge of the board, and swipes the tile under the pointer", async () => {
  const { page, errors } = await openPage(browser, { viewport: { width: 900, height: 600 }, reducedMotion: "reduce" });
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  for (const [name, level] of EXAMPLES.slice(0, 2)) {
    const game = createGame(level);
    const state = game.start("example");
    const move = game.legalMoves(state).find(({ axis, from }) => axis === "row" || from?.row > 0);
    await page.goto(`${site.url}${name}/?seed=example`);
    await expectScore(page, 0);
    const [from, to] = await strokeOf(page, state.board, move);
    const { width } = await page.locator("#board").boundingBox();
    const size = width / state.board.width;
    if (move.type === "swap") await page.mouse.click(from.x, from.y - size);
    const shift = move.type === "shift" ? width - size : 0;
    await byMouse(
      page,
      [from, to].map(({ x, y }) => ({ x: x + shift, y })),
    );
    await expectShown(page, game.play(state, move).state);
  }
  await page.close();
  expect(errors).toEqual([]);
});
