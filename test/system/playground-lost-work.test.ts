import { createGame } from "tilefall";
import { decodeReplay, encodeReplay, record, verify } from "tilefall/replay";
import { describe, expect, it } from "vitest";
import { untilHeard } from "./support/browser.js";
import { PATIENCE } from "./support/patience.js";
import { expectShown, PHONE, point, press, shared, STILL, usePlayground } from "./support/playground.js";
import { BROWSERS } from "./support/two-browsers.js";

const { open, revisit } = usePlayground();
const [saga, sweep] = ["saga", "sweep"].map((preset) => createGame({ preset }));
const TOUCH = { ...PHONE, viewport: { width: 320, height: 640 }, reducedMotion: "reduce" } as const;

const button = (page, name) => page.getByRole("button", { name, exact: true });
const expectMoves = (page, count) => expect.poll(() => page.locator(".moves").textContent()).toBe(count);

/** Its line sweeps, but its pieces hang, so that none lands by itself on a slow machine. */
const hanging = createGame({ preset: "sweep", clock: { ...sweep.level.clock, fallTicks: 1e6 } });
const hangingAt = (seed) => `#game/${encodeReplay(record(hanging, seed, []))}`;

async function stateOn(page) {
  const { replay } = await shared(page);
  return verify(createGame(replay.level), replay.seed, replay).state;
}

/** Plays hinted moves on the page until `isDone`, and returns the state. */
async function playUntil(page, game, state, isDone, touch = false) {
  while (!isDone(state)) {
    const move = game.hint(state);
    await point(page, state, move, touch);
    state = game.play(state, move).state;
  }
  return state;
}

describe("a game with a clock", () => {
  it("takes keys after a click anywhere, and pauses for typing", async () => {
    const page = await revisit(hangingAt("keys"));
    await press(page, "Start");
    const places = [button(page, "Sound"), page.locator("h1"), page.locator(".hud"), page.locator(".events")];
    for (const [index, place] of places.entries()) {
      await place.click();
      await page.keyboard.press("Space");
      await expectMoves(page, String(index + 1));
      await page.keyboard.press("ArrowLeft");
    }
    expect(await button(page, "Sound").getAttribute("aria-pressed")).toBe("true");
    await page.mouse.click(2, 700);
    await page.keyboard.press("p");
    await press(page, "Resume");
    await page.getByLabel("Seed").click();
    await button(page, "Resume").waitFor();
    await press(page, "Sound");
  });

  it("comes back from a reload to the very tick of its pause, and undoes a drop in one press", async () => {
    const page = await revisit(hangingAt("tick"), TOUCH);
    await button(page, "Start").tap();
    for (const name of ["Drop", "Steer left", "Steer left", "Drop", "Spin", "Pause"]) await button(page, name).tap();
    const paused = await stateOn(page);
    await page.reload();
    expect(await stateOn(page)).toEqual(paused);
    await button(page, "Undo").tap();
    await expectMoves(page, "1");
  });

  it("undoes a landing that the clock made, back to where that piece came in", async () => {
    const link = encodeReplay(record(sweep, "idle", [{ type: "tick", count: 1500 }]));
    const { movesPlayed } = verify(sweep, "idle", decodeReplay(link)).state;
    const page = await revisit(`#game/${link}`);
    await press(page, "Undo");
    const state = await stateOn(page);
    expect(movesPlayed).toBeGreaterThan(1);
    expect(state).toMatchObject({ movesPlayed: movesPlayed - 1, piece: { row: 0 } });
    expect(state.clock.fallIn).toBe(sweep.level.clock.fallTicks);
  });

  // What a page may still write as it unloads differs between browsers.
  it.each(Object.keys(BROWSERS))("outlasts a reload while it runs, and a restart, in %s", async (name) => {
    const address = new URL(hangingAt("run"), (await revisit(`#play/saga?seed=${name}`)).url()).href;
    const browser = await BROWSERS[name]();
    try {
      const page = await browser.newPage();
      page.setDefaultTimeout(PATIENCE);
      const click = (title) => page.locator(`button[title="${title}"]`).click();
      const expectKept = async (types) => {
        await click("Copy link");
        const link = await page.$eval("input[readonly]", ({ value }) => value.split("/").at(-1));
        expect(decodeReplay(link).moves.flatMap(({ type }) => (type === "tick" ? [] : type))).toEqual(types);
      };
      await page.goto(address);
      await click("Start");
      for (const key of [" ", "ArrowLeft", "ArrowUp"]) await page.keyboard.press(key);
      await page.reload();
      await expectKept(["drop", "steer", "spin"]);
      await click("Restart");
      await page.reload();
      await click("Undo");
      await expectKept(["drop", "steer", "spin"]);
    } finally {
      await browser.close();
    }
  });
});

describe.each([
  ["the mouse", STILL, false],
  ["a finger", TOUCH, true],
])("with %s", (_, options, touch) => {
  const hit = (page, name) => untilHeard(page, "click", () => (touch ? button(page, name).tap() : press(page, name)));

  it("Undo brings back a game after a restart, a new deal or a new seed, and a stray key deals nothing", async () => {
    const page = await revisit("#play/saga?seed=mine", options);
    const state = await playUntil(page, saga, saga.start("mine"), ({ movesPlayed }) => movesPlayed === 2, touch);
    const seed = page.getByLabel("Seed");
    await seed.press("x");
    await seed.blur();
    expect(await seed.inputValue()).toBe("mine");
    for (const wipe of [
      () => hit(page, "Restart"),
      () => hit(page, "New deal").then(() => page.reload()),
      () => seed.fill("etc.").then(() => seed.press("Enter")),
    ]) {
      await expectShown(page, state);
      await wipe();
      await expectMoves(page, "0");
      await hit(page, "Undo");
    }
    await page.reload();
    await expectShown(page, state);
    expect([await seed.inputValue(), new URL(page.url()).hash]).toEqual(["mine", "#play/saga?seed=mine"]);
  });

  it("a double click spends one shuffle, and hurried taps leave the end screen up", async () => {
    // The page's clock is stopped, so the taps are hurried however slow the machine is.
    const page = await open("#play/saga?seed=haste", options, (page) => page.clock.install({ time: 0 }));
    await button(page, "Shuffle, 2 left").waitFor();
    await page.clock.pauseAt(3_600_000);
    const tapOn = async (selector) => {
      const { x, y, width, height } = await page.locator(selector).boundingBox();
      const middle = [x + width / 2, y + height / 2];
      await untilHeard(page, "click", () => (touch ? page.touchscreen.tap(...middle) : page.mouse.click(...middle)));
      await page.clock.runFor(300);
    };
    for (const title of ["Shuffle", "Shuffle", "End", "Play again", "Play again", "Play again", "Watch"]) {
      await tapOn(`[title="${title}"]`);
    }
    expect(await button(page, "Shuffle, 1 left").count()).toBe(1);
    expect(await page.getByRole("dialog").count()).toBe(1);
    await page.clock.runFor(1000);
    await tapOn('[title="Play again"]');
    expect(await page.getByRole("dialog").count()).toBe(0);
  });
});

it("says when End would win, and adds a game to the total once however often it ends", async () => {
  const game = createGame({ preset: "collapse" });
  const page = await revisit("#play/collapse?stage=1&seed=once");
  const total = () => page.evaluate(() => JSON.parse(localStorage.getItem("tilefall:progress:collapse")).total);
  const offer = page.getByText("Press End to win");
  await expectShown(page, game.start("once"));
  expect(await offer.count()).toBe(0);
  let state = await playUntil(page, game, game.start("once"), ({ score }) => score >= game.level.target);
  for (const more of [0, 0, 1]) {
    const { movesPlayed } = state;
    state = await playUntil(page, game, state, (next) => next.movesPlayed === movesPlayed + more);
    await offer.waitFor();
    await press(page, "End");
    expect(await total()).toBe(game.play(state, { type: "resign" }).state.score);
    await page.reload();
    await press(page, "Undo");
  }
});

it("keeps the link in step with the game, and opens one that has the end of a sentence on it", async () => {
  const page = await revisit("#play/saga?seed=fresh");
  await shared(page);
  const state = await playUntil(page, saga, saga.start("fresh"), ({ movesPlayed }) => movesPlayed === 1);
  await expectShown(page, state);
  const link = await page.getByLabel("Link to this game").inputValue();
  for (const end of [".", ")", ")."]) await expectShown(await revisit(link + end), state);
  await expectShown(await revisit("#play/saga?seed=fresh)."), saga.start("fresh"));

  await page.getByLabel("Seed").fill("etc.");
  await page.keyboard.press("Enter");
  await expectShown(await open(await page.evaluate(() => location.href)), saga.start("etc."));
});

it.each(["saga", "sweep", "20-short-fuse"])("has every button of %s whole at 320 px", async (preset) => {
  const page = await revisit(`#play/${preset}?seed=narrow`, TOUCH);
  await button(page, "Hint").waitFor();
  const cut = await page.locator(".button").evaluateAll((buttons) =>
    buttons
      .filter((one) => {
        const { left, right } = one.getBoundingClientRect();
        const spills = [...one.querySelectorAll("svg, span:not(.count, .unseen)")]
          .map((part) => part.getBoundingClientRect())
          .some((part) => part.left < left || part.right > right);
        return left < 0 || right > innerWidth || spills;
      })
      .map(({ title }) => title),
  );
  expect(cut).toEqual([]);
});
