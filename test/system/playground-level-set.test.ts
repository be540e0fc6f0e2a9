// What a level set brings to the playground: a tutorial's pointer, the offer to go on, scenes, luck and loops.
import { readFileSync } from "node:fs";
import { createGame } from "tilefall";
import { encodeReplay, record } from "tilefall/replay";
import { describe, expect, it } from "vitest";
import { OPENING, TWO_BOARDS } from "../support/scenes.js";
import { at, cells, swapOf } from "../support/words.js";
import { atRest, boardOf, DESKTOP, dragMouse, expectShown, PHONE, STILL } from "./support/playground.js";
import { point, pointOf, press, shared, usePlayground } from "./support/playground.js";

const { open } = usePlayground();
const gameOf = (id) => createGame(JSON.parse(readFileSync(`examples/levels/${id}.json`, "utf8")));
const linkTo = (game, moves = [], start = {}) => encodeReplay(record(game, 1, moves, start));

it("hints at the move that meets the goal, where another scores more", async () => {
  const board = "AABACDCC/DEAEBEDE/EDCDEBEB";
  const game = createGame({ preset: "matchThree", board, refill: false, moves: 1, goals: [{ color: 2, count: 3 }] });
  const state = game.start(1);
  const page = await open(`#game/${linkTo(game)}`, STILL);
  await atRest(page);
  await press(page, "Hint");
  expect(await page.getByRole("status").textContent()).toBe("Swap column 5, row 1 with column 6, row 1.");
  const outcomes = [swapOf(at(4, 0), at(5, 0)), game.hint(state)].map((move) => game.play(state, move).state.status);
  expect(outcomes).toEqual(["won", "lost"]);
});

describe("a tutorial", () => {
  const game = gameOf("19-first-steps");
  const { script } = game.level;

  it.each([STILL, { ...PHONE, reducedMotion: "reduce" }])(
    "points at each of its moves, and takes no other",
    async (device) => {
      const page = await open("#play/19-first-steps?seed=1", device);
      const [hand, line] = [page.locator(".board .hand"), page.locator(".lesson")];
      let state = game.start("1", { boosters: { hammer: 3 } });
      async function expectHandAt(cell) {
        const { x, y } = await pointOf(page, state.board, cell);
        const box = await hand.boundingBox();
        expect(Math.hypot(box.x + 0.4 * box.width - x, box.y + 0.08 * box.height - y)).toBeLessThan(4);
      }

      await point(page, state, { type: "swap", from: at(0, 0), to: at(1, 0) });
      for (const move of script.slice(0, -1)) {
        await expect.poll(() => line.textContent()).toBe("Swap these two tiles.");
        await expectHandAt(move.from);
        await point(page, state, move);
        ({ state } = game.play(state, move));
        await expectShown(page, state);
      }

      const hammer = page.getByRole("button", { name: /^Hammer/ });
      await hammer.locator(".hand").waitFor();
      expect([await line.textContent(), await hand.isVisible()]).toEqual(["Press Hammer.", false]);
      await hammer.click();
      await hand.waitFor();
      await expectHandAt(script.at(-1).at);
      await point(page, state, { type: "tap", at: script.at(-1).at });
      await expectShown(page, game.play(state, script.at(-1)).state);
      expect(await page.locator(".hand:visible, .lesson:visible").count()).toBe(0);
    },
  );

  it("acts the move out, unless motion is reduced", async () => {
    const page = await open("#play/19-first-steps?seed=1", DESKTOP);
    const hand = page.locator(".board .hand");
    const { x } = await pointOf(page, game.start("1").board, script[0].to);
    const reach = await hand.evaluate((element) => {
      const [animation] = element.getAnimations();
      animation.currentTime = animation.effect.getTiming().duration - 1;
      const { left, width } = element.getBoundingClientRect();
      return left + 0.4 * width;
    });
    expect(Math.abs(reach - x)).toBeLessThan(4);
  });
});

describe("the offer to go on", () => {
  const game = gameOf("20-short-fuse");
  const start = { boosters: { defuse: 1, hammer: 1, shuffle: 1 } };
  const moves = [];
  let paused = game.start(1, start);
  while (paused.status === "playing")
    ({ state: paused } = game.play(paused, moves[moves.push(game.legalMoves(paused)[0]) - 1]));

  it.each([
    ["Defuse", { type: "booster", name: "defuse" }, 0],
    ["Give up", { type: "resign" }, 1],
  ])("says why the game would end, and takes %s", async (answer, move, dialogs) => {
    const page = await open(`#game/${linkTo(game, moves, start)}`);
    const offer = page.getByRole("dialog", { name: "Last chance" });
    expect(await offer.locator("p").textContent()).toBe("A countdown reached zero.");
    expect(await offer.locator("button").allTextContents()).toEqual(["Defuse", "Give up"]);
    await offer.locator(".row:not([inert])").getByRole("button", { name: answer }).click();
    await offer.waitFor({ state: "hidden" });
    expect((await shared(page)).replay.moves.at(-1)).toEqual(move);
    expect(await page.locator(".curtain:visible").count()).toBe(dialogs);
  });

  it("can be had in a fresh game, whose player holds a defuse", async () => {
    const page = await open("#play/20-short-fuse?seed=1");
    await page.getByRole("button", { name: "Defuse, 1 left" }).waitFor();
  });
});

describe.each([false, true])("scenes, with pace %s", (pace) => {
  const game = createGame({ ...TWO_BOARDS, pace, mustMatch: false });
  /** Runs in the page. Keeps how many tiles each frame has drawn, and where the first of them was. */
  const watchFrames = () =>
    requestAnimationFrame(function note() {
      const drawn = document.querySelector(".board canvas")?.drawn ?? [];
      (window.seen ??= []).push({ count: drawn.length, x: drawn[0]?.x });
      requestAnimationFrame(note);
    });
  const openSlowly = (address) =>
    open(address, DESKTOP, async (page) => {
      await page.clock.install({ time: 0 });
      await page.clock.pauseAt(1000);
      await page.addInitScript(watchFrames);
    });
  async function expectGlide(page) {
    await page.clock.runFor(6000);
    const seen = await page.evaluate(() => window.seen.filter(({ count }) => count > 0));
    expect([seen[0].count, seen.at(-1).count]).toEqual([4 * 3, 5 * 5]);
    expect(new Set(seen.filter(({ x }) => x < seen[0].x - 20).map(({ x }) => x)).size).toBeGreaterThan(10);
    expect(await page.locator(".hud .scene").textContent()).toBe("2 of 2");
  }

  it("glide to the next, which then takes the pointer, and so does their replay", async () => {
    const page = await openSlowly(`#game/${linkTo(game)}`);
    await page.clock.runFor(100);
    expect(await page.locator(".hud .scene").textContent()).toBe("1 of 2");
    expect(await page.locator(".goals li").evaluateAll((items) => items.map(({ className }) => className))).toEqual([
      "now",
      "later",
    ]);
    const swipe = async (scene, from, to) => dragMouse(page, await spotOf(scene, from), await spotOf(scene, to));
    /** Each scene is in the middle of the canvas. */
    const spotOf = (scene, { col, row }) =>
      boardOf(page).evaluate(
        (canvas, [across, down]) => {
          const [box, [{ whole }]] = [canvas.getBoundingClientRect(), canvas.drawn];
          return { x: box.x + box.width / 2 + across * whole, y: box.y + box.height / 2 + down * whole };
        },
        [col - scene.at.col + 0.5 - scene.width / 2, row - scene.at.row + 0.5 - scene.height / 2],
      );
    await swipe(TWO_BOARDS.scenes[0], OPENING.from, OPENING.to);
    await expectGlide(page);

    const next = { type: "swap", from: at(9, 4), to: at(8, 4) };
    await swipe(TWO_BOARDS.scenes[1], next.from, next.to);
    await page.clock.runFor(5000);
    const { replay } = await shared(page);
    expect(replay.moves.filter(({ type }) => type === "swap")).toEqual([OPENING, next]);

    const viewer = await openSlowly(`#replay/${encodeReplay(replay)}`);
    await viewer.clock.runFor(4000);
    await expectGlide(viewer);
    expect(await viewer.locator(".hud .score").textContent()).toBe(replay.score.toLocaleString("en-US"));
  });
});

it("deals again with other luck, which a link, a reload and Undo keep", async () => {
  const game = gameOf("21-long-shot");
  const page = await open("#play/21-long-shot?seed=1");
  const slider = page.getByRole("slider", { name: "Luck" });
  const dealt = game.start("1", { luck: 0.5 });
  await slider.fill("0.5");
  await point(page, dealt, game.hint(dealt));
  const { state } = game.play(dealt, game.hint(dealt));
  await page.reload();
  await expectShown(page, state);
  const { url, replay } = await shared(page);
  expect(replay.luck).toBe(0.5);

  await slider.fill("0");
  expect((await shared(page)).replay).not.toHaveProperty("luck");
  await press(page, "Undo");
  await expectShown(page, state);
  await expect.poll(() => slider.inputValue()).toBe("0.5");

  const visitor = await open(url);
  await expectShown(visitor, state);
  expect(await visitor.getByRole("slider", { name: "Luck" }).inputValue()).toBe("0.5");
});

it("draws a link in gold once it has closed a loop", async () => {
  const { board } = gameOf("22-round-trip").start("1");
  const page = await open("#play/22-round-trip?seed=1");
  const spots = await Promise.all(cells("22 32 42 43 44 34 24 23 22").map((cell) => pointOf(page, board, cell)));
  const between = await pointOf(page, board, at(2.5, 2));
  const colorOfLine = () =>
    boardOf(page).evaluate((canvas, { x, y }) => {
      const { left, top } = canvas.getBoundingClientRect();
      return [...canvas.getContext("2d").getImageData(x - left, y - top, 1, 1).data];
    }, between);
  await page.mouse.move(spots[0].x, spots[0].y);
  await page.mouse.down();
  for (const { x, y } of spots.slice(1, -1)) await page.mouse.move(x, y);
  await expect.poll(colorOfLine).toEqual([255, 255, 255, 255]);
  await page.mouse.move(spots[0].x, spots[0].y);
  await expect.poll(colorOfLine).toEqual([255, 210, 77, 255]);
  await page.mouse.up();
  await atRest(page);
  await page.getByRole("listitem", { name: "Loops: 5 left" }).waitFor();
});
