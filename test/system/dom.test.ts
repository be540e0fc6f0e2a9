// tilefall/dom in real browsers, with their own pointers, keys and tabs.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { buildSync } from "esbuild";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { TWO_BOARDS } from "../support/scenes.js";
import { BROWSERS } from "./support/two-browsers.js";

const entryPoints = [join(import.meta.dirname, "support/dom-page.js")];
const [{ text: script }] = buildSync({ entryPoints, bundle: true, write: false }).outputFiles;

const SMALL = { preset: "matchThree", board: "CBAD/AABC", refill: false, moves: 5, goals: [{ color: 0, count: 3 }] };
const WELL = { preset: "pairs", board: { width: 12, height: 10 }, clock: { fallTicks: 6000, sweepTicks: 0 } };
const SWAP = { type: "swap", from: { col: 2, row: 0 }, to: { col: 2, row: 1 } };
const PLACED = "position: absolute; left: 100px; top: 100px;";
/** The middle of a cell of a board that is placed so, and not scaled. */
const middle = (col, row) => [125 + 50 * col, 125 + 50 * row];

describe.each(Object.keys(BROWSERS))("attach in %s", (name) => {
  const errors = [];
  let browser, page;

  beforeAll(async () => void (browser = await BROWSERS[name]()));
  afterAll(() => browser?.close());
  beforeEach(async () => {
    page = await browser.newPage();
    page.on("pageerror", (error) => errors.push(error.message));
    await page.setViewport({ width: 900, height: 700, hasTouch: name === "Chromium" });
    await page.setContent('<!doctype html><body style="height: 3000px"><input><button>Button</button>');
    await page.addScriptTag({ content: script });
  });
  afterEach(async () => {
    await page.close();
    expect(errors.splice(0)).toEqual([]);
  });

  const run = (code) => page.evaluate(code);
  const start = (level, style = "", options = "{}") =>
    run(`start(${JSON.stringify(level)}, "${PLACED}${style}", ${options}), framesPass(3)`);
  const settled = (code) => run(`framesPass(3).then(() => ${code})`);

  async function drag(from, to) {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 2 });
    await page.mouse.up();
  }

  it.each([
    ["its own size", "", [100, 100, 50, 50]],
    ["a width from CSS", "width: 100px", [100, 100, 25, 25]],
    ["a stretched size", "width: 600px; height: 80px", [100, 100, 150, 40]],
    ["a border and a padding", "border: 30px solid; padding: 10px 50px", [180, 140, 50, 50]],
    [
      "those within its size",
      "border: 20px solid; box-sizing: border-box; width: 440px; height: 240px",
      [120, 120, 100, 100],
    ],
    ["bars beside it", "width: 600px; height: 200px; object-fit: contain", [200, 100, 100, 100]],
    ["a transform", "border: 20px solid; transform: scale(2); transform-origin: 0 0", [140, 140, 100, 100]],
  ])("finds the corners of each cell on a canvas with %s", async (_, style, [left, top, across, down]) => {
    await start(SMALL, style);
    for (const [col, row, share] of [
      [0, 0, 0.08],
      [3, 1, 0.92],
      [1, 0, 0.92],
      [3, 1, 0.08],
    ]) {
      await page.mouse.click(left + (col + share) * across, top + (row + share) * down);
      expect(await settled("drawn.at(-1).selected")).toEqual([{ col, row }]);
    }
  });

  it("drags a piece from the tray of a stretched canvas, and tells of the hand and the keys", async () => {
    await start({ preset: "blocks", pieces: ["A", "BB/B.", "CC"] }, "width: 200px; height: 550px");
    await drag([130, 575], [262, 338]);
    expect(await settled("made()")).toEqual([{ type: "place", slot: 0, at: { col: 6, row: 3 } }]);
    expect(await run("said()")).toBe(
      "Placed at column 7, row 4. Score 1. Hand: 3 tiles, 2 wide and 2 high; 2 tiles, 2 wide and 1 high.",
    );
    await page.waitForFunction("!controller.busy");
    const told = [];
    for (const key of ["ArrowRight", "Enter", "ArrowRight", "ArrowRight", "Enter"]) {
      await page.keyboard.press(key);
      told.push(await run("said()"));
    }
    expect(told).toEqual([
      "Piece 3: color 3, 2 tiles, 2 wide and 1 high.",
      "column 4, row 4.",
      "column 5, row 4.",
      "column 6, row 4, does not fit.",
      "That does not fit there.",
    ]);
  });

  it("takes the board's place from `bounds`", async () => {
    await start(SMALL, "", "{ bounds: () => ({ left: 200, top: 150, width: 100, height: 50 }) }");
    await drag([262, 162], [262, 187]);
    expect(await settled("made()")).toEqual([SWAP]);
  });

  it("follows a drag past the edge, and turns the other way for the right button", async () => {
    await start({ preset: "dragMatch", board: { width: 5, height: 5 }, mustMatch: false });
    await drag(middle(4, 1), middle(6, 1));
    expect(await settled("made()")).toEqual([{ type: "shift", axis: "row", index: 1, by: 2 }]);
    await run("detach(), canvas.remove()");
    await start({ preset: "twist", mustMatch: false });
    for (const button of ["middle", "right"]) await page.mouse.click(150, 150, { button });
    expect(await settled("made()")).toEqual([{ type: "rotate", at: { col: 0, row: 0 }, direction: "ccw" }]);
  });

  it("makes no move of two fingers, however they tremble, tap and lift, and then takes a swipe of one", async () => {
    await start({ ...SMALL, mustMatch: false });
    await run(
      "window.fingers = new Set(), canvas.addEventListener('pointerdown', (event) => fingers.add(event.pointerId))",
    );
    const resting = await page.touchscreen.touchStart(...middle(2, 1));
    for (const tremble of [1, 2]) {
      const tapping = await page.touchscreen.touchStart(...middle(2, 0));
      await resting.move(middle(2, 1)[0] + tremble, middle(2, 1)[1]);
      await tapping.move(...middle(0, 0));
      await tapping.end();
    }
    await resting.move(...middle(3, 1));
    await resting.end();
    expect(await settled("[fingers.size > 1, made(), drawn.at(-1).selected]")).toEqual([true, [], []]);

    const finger = await page.touchscreen.touchStart(...middle(2, 0));
    await finger.move(...middle(2, 1));
    await finger.end();
    expect(await settled("[made(), scrollY]")).toEqual([[SWAP], 0]);
  });

  it("stops the clock and lets go of the keys in a hidden tab, and goes on from there", async () => {
    await start({ ...WELL, time: 100_000 });
    await run(`canvas.focus(), window.seen = [], document.addEventListener("visibilitychange", () => {
      const { ticks } = controller.state;
      seen.push({ hidden: document.hidden, ticks, at: performance.now() });
      if (!document.hidden) requestAnimationFrame(() => seen.push({ ticks: controller.state.ticks, at: performance.now() }));
    })`);
    await page.keyboard.down("ArrowDown");
    const other = await browser.newPage();
    await other.bringToFront();
    await expect.poll(() => run("document.hidden")).toBe(true);
    const lowered = await run("made().length");
    await sleep(600);
    await page.bringToFront();
    await other.close();
    await expect.poll(() => run("seen.length")).toBe(3);
    const [hidden, shown, next] = await run("seen");
    expect([hidden.hidden, shown.hidden, shown.ticks]).toEqual([true, false, hidden.ticks]);
    expect(next.ticks - shown.ticks).toBeLessThanOrEqual(Math.ceil((next.at - shown.at) * 0.06) + 1);
    await run("controller.play({ type: 'drop' })");
    await expect.poll(() => run("controller.state.ticks")).toBeGreaterThan(next.ticks + 30);
    expect(await run("made().length")).toBe(lowered + 1);
  });

  it("keeps the clock of a controller that runs unseen going, with no drawing and no keys, and loses no time", async () => {
    await run(`start(${JSON.stringify({ ...WELL, time: 100_000 })}, "", {}, { runsUnseen: true }), framesPass(3)`);
    await run(`canvas.focus(), window.seen = [], document.addEventListener("visibilitychange", () => {
      seen.push({ ticks: controller.state.ticks, at: performance.now(), frames: drawn.length, moves: made().length });
    })`);
    await page.keyboard.down("ArrowDown");
    const other = await browser.newPage();
    await other.bringToFront();
    await expect.poll(() => run("document.hidden && controller.state.ticks - seen[0].ticks")).toBeGreaterThan(60);
    // However seldom the browser wakes it, this is a gap far longer than one advance makes up for.
    await run("for (const until = performance.now() + 600; performance.now() < until; );");
    await page.bringToFront();
    await other.close();
    await expect.poll(() => run("seen.length")).toBe(2);
    const [hidden, shown] = await run("seen");
    expect([shown.frames, shown.moves]).toEqual([hidden.frames, hidden.moves]);
    // The listener above reads the time a little after the controller has been given its own.
    expect(Math.abs(shown.ticks - hidden.ticks - (shown.at - hidden.at) * 0.06)).toBeLessThan(12);
    expect(await settled("drawn.length")).toBeGreaterThan(shown.frames);
  });

  it("gives such a controller all of a long frame with its events, and no time once it is detached", async () => {
    const level = { ...WELL, time: 100_000, clock: { fallTicks: 2, sweepTicks: 0 }, board: { width: 12, height: 30 } };
    const [ticks, ms, hasFirst] = await run(`(async () => {
      start(${JSON.stringify(level)}, "", {}, { runsUnseen: true });
      const [from, played] = [performance.now(), []];
      controller.subscribe(({ turn }) => played.push(...turn.events));
      while (performance.now() < from + 700);
      const ms = performance.now() - from;
      await framesPass(2);
      detach();
      return [controller.state.ticks, ms, drawn.some(({ events }) => events.includes(played[0]))];
    })()`);
    expect(ticks).toBeGreaterThanOrEqual(Math.floor(ms * 0.06));
    expect(hasFirst).toBe(true);
    await sleep(400);
    expect(await run("controller.state.ticks")).toBe(ticks);
  });

  it("repeats the first key that is held, and keeps the page from scrolling", async () => {
    await start(WELL);
    await page.keyboard.press("ArrowRight");
    expect(await settled("made()")).toEqual([]);
    await run("canvas.focus()");
    await page.keyboard.down("ArrowLeft");
    await expect.poll(() => run("controller.state.piece.col")).toBe(0);
    await page.keyboard.up("ArrowLeft");
    await page.keyboard.press(" ");
    expect(await run("framesPass(20).then(() => [made().at(-1), scrollY])")).toEqual([{ type: "drop" }, 0]);
  });

  it("hears the keys of the whole window if asked, but for those of a field or a button", async () => {
    await start(WELL, "", "{ keysFrom: window }");
    await page.keyboard.press("KeyZ");
    await page.type("input", "x z");
    await page.focus("button");
    for (const key of ["Enter", "KeyX"]) await page.keyboard.press(key);
    const directions = await settled("made().map((move) => move.direction)");
    expect([directions, await page.$eval("input", ({ value }) => value)]).toEqual([["ccw", "cw"], "x z"]);
  });

  it("hears a key go up although the page stops the event, and passes over one with no key", async () => {
    await start(WELL);
    await run(`canvas.focus(), document.body.onkeyup = (event) => event.stopPropagation();
      for (const type of ["keydown", "keyup"]) canvas.dispatchEvent(new Event(type, { bubbles: true }))`);
    await page.keyboard.press("ArrowLeft");
    const count = await run("made().length");
    expect(await run("framesPass(30).then(() => made().length)")).toBe(count);
    expect(count).toBeGreaterThan(0);
  });

  it("leaves a button on the board its clicks", async () => {
    await start(SMALL);
    await run(`detach(), window.box = document.createElement("div"), box.style = "${PLACED} width: 200px; height: 100px";
      document.body.append(box), box.append(document.querySelector("button"));
      box.firstChild.onclick = () => (window.isClicked = true);
      void attach(controller, box, { onFrame: (frame) => drawn.push(frame) })`);
    await page.click("button");
    expect(await settled("[window.isClicked, drawn.at(-1).selected]")).toEqual([true, []]);
  });

  it.each([{}, { pace: true }])(
    "draws a board at rest once, and again when its size changes, with %j",
    async (fields) => {
      await start({ ...SMALL, ...fields });
      const count = await settled("drawn.length");
      expect(await run("framesPass(20).then(() => drawn.length)")).toBe(count);
      await run("canvas.width *= 2");
      expect(await settled("drawn.length")).toBe(count + 1);
    },
  );

  it("goes on drawing for as long as `onFrame` returns true", async () => {
    await start(SMALL, "", "{ onFrame: () => (window.calls = (window.calls ?? 0) + 1) < 12 }");
    expect(await run("framesPass(30).then(() => calls)")).toBe(12);
  });

  it.each([{}, { pace: true }])(
    "tells a screen reader of the cursor, a refusal and a turn, with %j",
    async (fields) => {
      await start({ ...SMALL, ...fields });
      await run("canvas.focus()");
      const heard = [];
      for (const key of ["ArrowRight", "Enter", "ArrowLeft"]) {
        await page.keyboard.press(key);
        heard.push(await settled("said()"));
      }
      expect(heard).toEqual(["color 2, column 2, row 1", "color 2, picked, column 2, row 1", "No match."]);
      await drag(middle(2, 0), middle(2, 1));
      await expect.poll(() => run("said()")).toBe("3 tiles cleared. Score 300. color 1: done. You win.");
    },
  );

  it("finds the cells of each scene, which fills the element, and tells of a script and of the next scene", async () => {
    const later = { type: "swap", from: { col: 9, row: 4 }, to: { col: 8, row: 4 } };
    await start({ ...TWO_BOARDS, mustMatch: false, stars: [100], script: [SWAP, later] });
    expect(await run("said()")).toBe("Next: swap at column 3, row 1 and column 3, row 2.");
    await drag(middle(0, 0), middle(1, 0));
    expect(await run("said()")).toBe("That is not the move to make now.");
    expect(await run(`controller.play(${JSON.stringify(SWAP)}), said()`)).toMatch(/ 1 star\. Scene 2 begins\.$/);
    await expect.poll(() => run("said()")).toBe("Next: swap at column 10, row 5 and column 9, row 5.");
    // The canvas is still 200 by 150 pixels, and now shows 5 by 5 cells.
    await drag([280, 235], [240, 235]);
    expect(await run("made()")).toEqual([SWAP, later]);
  });

  it("takes the page's own words as text, and says the same ones again", async () => {
    await start(
      SMALL,
      "",
      "{ words: { refusal: () => '<b>Nein</b>', tile: ({ color }) => color === 0 ? 'rot' : undefined } }",
    );
    const refused = "controller.play({ type: 'swap', from: { col: 0, row: 0 }, to: { col: 1, row: 0 } }), said()";
    expect([await run(refused), await run(refused)]).toEqual(["<b>Nein</b>", "<b>Nein</b>\u00a0"]);
    expect(await run(`controller.play(${JSON.stringify(SWAP)}), said()`)).toContain("rot: done.");
  });

  it.runIf(name === "Chromium")("follows the system's setting for reduced motion, and keeps the bursts", async () => {
    await start(SMALL);
    await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
    await settled(`controller.play(${JSON.stringify(SWAP)})`);
    expect(await settled("[drawn.some(({ busy }) => busy), drawn.some(({ bursts }) => bursts.length > 0)]")).toEqual([
      false,
      true,
    ]);
  });

  it("leaves a value that is no move to be refused", async () => {
    await start(SMALL);
    expect(await run("controller.play(undefined).reason")).toBe("bad-move");
  });

  it("only draws a board that is watched", async () => {
    await start(WELL, "", "{ watchOnly: true }");
    await page.mouse.click(...middle(0, 5));
    expect(await settled("[made(), drawn.length > 0, document.body.innerHTML === page]")).toEqual([[], true, true]);
  });

  it("leaves the page as it was once it is detached, and can be attached again", async () => {
    await start({ ...WELL, time: 100_000 });
    const ticks = await run("detach(), detach(), controller.state.ticks");
    await page.mouse.click(...middle(0, 5));
    expect(await settled("[made(), controller.state.ticks, document.body.innerHTML === page]")).toEqual([
      [],
      ticks,
      true,
    ]);
    await run("void attach(controller, canvas, { onFrame() {} })");
    await page.mouse.click(...middle(0, 5));
    expect(await settled("controller.state.piece.col")).toBe(0);
  });

  it("names the cause of a wrong call", async () => {
    await start(SMALL);
    const errorOf = (call) => run(`try { ${call}; } catch ({ code, message }) { code + ": " + message }`);
    expect(await errorOf("attach(controller, canvas, { onFrame() {} })")).toMatch(
      /^bad-argument: controller is attached already/,
    );
    await run("detach()");
    for (const [call, message] of [
      ["attach(canvas, controller, { onFrame() {} })", "controller must be"],
      ["attach(controller, null, { onFrame() {} })", "element must be"],
      ["attach(controller, '#board', { onFrame() {} })", "element must be"],
      ["attach(controller, canvas)", "options must be"],
      ["attach(controller, canvas, {})", "options.onFrame must be"],
      ["attach(controller, canvas, { onframe() {} })", 'options: unknown field "onframe". Did you mean "onFrame"?'],
      ["attach(controller, canvas, { onFrame() {}, words: { turn: 'Done' } })", "options.words.turn must be"],
      ["attach(controller, canvas, { onFrame() {}, keysFrom: 'window' })", "options.keysFrom must be"],
      ["attach(controller, canvas, { onFrame() {}, bounds: {} })", "options.bounds must be"],
      ["attach(controller, canvas, { onFrame() {}, watchOnly: 1 })", "options.watchOnly must be"],
    ]) {
      expect(await errorOf(call)).toContain(`bad-argument: ${message}`);
    }
    expect(await run("document.body.innerHTML === page")).toBe(true);
  });
});
