import { readdirSync, readFileSync } from "node:fs";
import { createGame, listTiles, presetNames } from "tilefall";
import { encodeReplay, record, verify } from "tilefall/replay";
import { describe, expect, it } from "vitest";
import { mechanics } from "../../examples/mechanics/index.js";
import { areaOf, boardOf, DESKTOP, expectShown, PHONE, STILL } from "./support/playground.js";
import { point, pointOf, press, shared, type, usePlayground } from "./support/playground.js";

const { open, revisit } = usePlayground();
const STILL_PHONE = { ...PHONE, reducedMotion: "reduce" } as const;
const turnBased = presetNames.filter((preset) => !createGame({ preset }).level.clock);

/** Plays hinted moves, each by the next of `hands`, and checks the page against the library after each. */
async function playAlong(page, game, seed, hands) {
  let state = game.start(seed);
  await expectShown(page, state, game.level);
  for (const hand of hands) {
    const move = game.hint(state);
    await hand(page, state, move);
    state = game.play(state, move).state;
    await expectShown(page, state, game.level);
  }
  expect(state.movesPlayed).toBe(hands.length);
  return state;
}

const touch = (page, state, move) => point(page, state, move, true);

describe.each(turnBased)("%s", (preset) => {
  it("shows the state after moves by mouse and by keys", async () => {
    const page = await revisit(`#play/${preset}?seed=desk`, DESKTOP);
    await playAlong(page, createGame({ preset }), "desk", [point, type]);
  });

  it("is played by touch, and fits a phone", async () => {
    const page = await revisit(`#play/${preset}?seed=phone`, STILL_PHONE);
    await playAlong(page, createGame({ preset }), "phone", [touch, touch]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    const undo = await page.getByRole("button", { name: "Undo" }).boundingBox();
    expect(undo.y + undo.height).toBeLessThanOrEqual(PHONE.viewport.height);
  });
});

it.each([
  ["hexSwap", [point, type]],
  ["link", [point]],
])("plays %s on hexRows", async (preset, hands) => {
  const game = createGame({ preset, tiling: "hexRows", gravity: "none" });
  const page = await revisit(`#game/${encodeReplay(record(game, "rows", []))}`, DESKTOP);
  await playAlong(page, game, "rows", hands);
});

it("plays sweep in real time, and shows the state at a pause", async () => {
  const game = createGame({ preset: "sweep" });
  const page = await open("#play/sweep?seed=line", DESKTOP, (page) => page.clock.install({ time: 0 }));
  await expectShown(page, game.start("line"));
  expect(await page.locator(".queue li").count()).toBe(3);
  // The page's clock is moved by hand, so that a slow machine plays the same game.
  await page.clock.pauseAt(3_600_000);
  await press(page, "Start");
  await page.clock.runFor(50);
  await type(page, game.start("line"), { type: "drop", col: 2, turns: 1 });
  await press(page, "Steer right");
  await press(page, "Drop");
  // With no input, the third piece falls by two rows.
  await page.clock.runFor((2.5 * game.level.clock.fallTicks * 1000) / 60);
  await page.keyboard.press("p");
  await page.clock.resume();

  const { replay } = await shared(page);
  const { state } = verify(createGame(replay.level), "line", replay);
  expect(replay.moves.map(({ type }) => type)).toEqual(expect.arrayContaining(["tick", "spin", "steer", "drop"]));
  expect(state).toMatchObject({ movesPlayed: 2, piece: { row: 2 } });
  await expectShown(page, state);

  await press(page, "Replay");
  await page.getByRole("slider").press("End");
  await expectShown(page, state);
});

it("plays the games that mechanics make", async () => {
  const gameOf = (name) => createGame(JSON.parse(readFileSync(`examples/mechanics/${name}.json`, "utf8")), mechanics);
  for (const name of ["clockwise", "cascade"]) {
    const page = await revisit(`#play/${name}?seed=own`);
    const state = gameOf(name).start("own");
    await point(page, state, gameOf(name).hint(state));
    const { replay } = await shared(page);
    expect(replay.moves).toEqual([gameOf(name).hint(state)]);
    await page.keyboard.press("Escape");
  }

  const page = await revisit("#play/hexic?seed=own");
  const { cells } = gameOf("hexic").hint(gameOf("hexic").start("own"));
  await boardOf(page).focus();
  let from = { col: 0, row: 0 };
  for (const to of cells) {
    const times = (key, count) => Array(Math.max(count, 0)).fill(key);
    const [across, down] = [to.col - from.col, to.row - from.row];
    const keys = [
      times("ArrowRight", across),
      times("ArrowLeft", -across),
      times("ArrowDown", down),
      times("ArrowUp", -down),
    ];
    for (const key of [...keys.flat(), "Enter"]) await page.keyboard.press(key);
    from = to;
  }
  await expect.poll(() => page.locator(".moves").textContent()).toBe("19");

  await revisit("#play/timed?seed=own");
  await press(page, "Start");
  await expect.poll(() => page.locator(".time").textContent()).toMatch(/0:(?!00)/);
});

it("opens every example level from the menu, and plays a move of it", async () => {
  const folder = new URL("../../examples/levels/", import.meta.url);
  const files = readdirSync(folder).filter((name) => name.endsWith(".json"));
  // The page picks its seeds by chance.
  const page = await open("#", STILL, (page) => page.addInitScript(() => (Math.random = () => 0.123)));
  const onTheMenu = ["paced", "levels", "terrain", "mechanics"].flatMap((name) => readdirSync(`examples/${name}`));
  const cards = presetNames.length + onTheMenu.filter((name) => name.endsWith(".json")).length;
  expect(await page.locator(".card:not([href^='#duel'])").count()).toBe(cards);
  for (const file of files) {
    const game = createGame(JSON.parse(readFileSync(new URL(file, folder), "utf8")));
    await page.getByRole("heading", { name: game.level.name, exact: true }).last().click();
    const seed = await page.getByLabel("Seed").inputValue();
    const byMouse = (_, state, move) => point(page, state, move, false, areaOf(state, game.level));
    await playAlong(page, game, seed, game.level.clock ? [] : [byMouse]);
    await page.getByRole("link", { name: "Back" }).click();
  }
});

it.each([
  ["animates a move", DESKTOP, true],
  ["skips to the end of a move under reduced motion", STILL, false],
])("%s", async (_, options, animated) => {
  const game = createGame({ preset: "matchThree" });
  const page = await revisit("#play/matchThree?seed=motion", options);
  await expectShown(page, game.start("motion"));
  await boardOf(page).evaluate((canvas) => {
    const watch = () => {
      window.sawMotion ||= canvas.drawn.some(({ x, y, size, whole }) => size !== whole || x % 1 !== 0 || y % 1 !== 0);
      requestAnimationFrame(watch);
    };
    watch();
  });
  await press(page, "Sound");
  await playAlong(page, game, "motion", [point, point]);
  expect(await page.evaluate(() => window.sawMotion)).toBe(animated);
});

it("swaps by two clicks, and takes back a swap that matches nothing", async () => {
  const game = createGame({ preset: "matchThree" });
  const state = game.start("clicks");
  const page = await revisit("#play/matchThree?seed=clicks", DESKTOP);
  const clicks = async (page, { board }, { from, to }) => {
    for (const cell of [from, to]) {
      const { x, y } = await pointOf(page, board, cell);
      await page.mouse.click(x, y);
    }
  };
  const idle = listTiles(state.board)
    .map(({ at }) => ({ type: "swap", from: at, to: { ...at, row: at.row + 1 } }))
    .find((move) => game.play(state, move).reason === "no-match");
  await clicks(page, state, idle);
  await page.getByRole("list", { name: "Events" }).getByText("revert").first().waitFor();
  await playAlong(page, game, "clicks", [clicks]);
});
