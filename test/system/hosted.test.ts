// Plays the page of examples/server against the real server, over a line that is slow and gets cut.
import { readFileSync } from "node:fs";
import type { Browser, Page } from "playwright-core";
import { asHosted, createHost, verifyHosted } from "tilefall/host";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { GAMES, kindOf } from "../../examples/server/games.js";
import { folder } from "../cli/support.js";
import { startBadLine } from "./support/bad-line.js";
import { launchBrowser, openPage } from "./support/browser.js";
import { startServer } from "./support/example-server.js";
import { PATIENCE } from "./support/patience.js";
import { expectShown, point, press, watchCanvas } from "./support/playground.js";

const SMALL = { viewport: { width: 480, height: 640 }, reducedMotion: "reduce" } as const;

let browser: Browser;
beforeAll(async () => void (browser = await launchBrowser()));
afterAll(() => browser?.close());

async function startSite() {
  const rooms = folder();
  // On a busy machine a page may stand still for longer than the usual grace.
  const settings = { ROOMS_DIR: rooms.root, GRACE_MS: String(PATIENCE) };
  let server = await startServer(settings);
  return {
    /** Opens the site in a browser context of its own, behind a line of its own. */
    async visit() {
      const line = await startBadLine(() => server?.port, 40);
      const { page, errors } = await openPage(browser, SMALL);
      onTestFinished(async () => {
        await page.context().close();
        expect(errors.filter((error) => !/^(WebSocket connection|Failed to load resource: net::)/.test(error))).toEqual(
          [],
        );
      });
      const heard: string[] = [];
      page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => heard.push(String(payload))));
      await page.addInitScript(watchCanvas);
      await page.goto(line.url);
      return { page, heard, ...line };
    },
    async kill() {
      const { kill } = server;
      server = undefined;
      await kill();
    },
    restart: async () => void (server = await startServer(settings)),
    /** The host of a page's room, as it is on the disk. */
    savedHost(page: Page) {
      const room = new URL(page.url()).searchParams.get("room");
      const { host: saved } = JSON.parse(readFileSync(rooms.path(`${room}.json`), "utf8"));
      return { secret: saved.secret, host: createHost(GAMES[kindOf(room)], { saved }) };
    },
  };
}

const untilSays = (page: Page, text: string | RegExp) => page.getByText(text, { exact: true }).waitFor();

async function resign(page: Page) {
  await press(page, "Resign");
  await press(page, "Yes, resign");
}

async function resultOn(page: Page) {
  const card = page.getByRole("dialog").filter({ hasText: /verified/i });
  await card.waitFor();
  return card.locator("h2, strong, p").allTextContents();
}

const VERIFIED = expect.stringMatching(/^Verified/);

it("plays a level through a cut, a reload and a crash, and keeps its chance secret until the end", async () => {
  const site = await startSite();
  const { page, heard, cut } = await site.visit();
  await press(page, "Play a level");
  await untilSays(page, "Connected");
  const { secret } = site.savedHost(page);
  const game = asHosted(GAMES.level);
  const moves = [];
  let state = game.start(secret);

  /** Makes a move once the page shows the last one, with a mishap just before it. */
  async function play(mishap = () => {}) {
    await expectShown(page, state);
    await mishap();
    const goesOn = (move) => move.type === "swap" && game.play(state, move).state.status === "playing";
    moves.push(game.legalMoves(state).find(goesOn));
    await point(page, state, moves.at(-1));
    ({ state } = game.play(state, moves.at(-1)));
  }

  await play();
  await play(cut);
  await play(() => page.reload());
  await play(site.kill);
  await untilSays(page, "Reconnecting…");
  // The player has seen what came of three moves, so the crash must not have taken one back.
  expect(site.savedHost(page).host.state.movesPlayed).toBe(3);
  await site.restart();
  await expectShown(page, state);

  const beforeEnd = heard.join();
  expect(beforeEnd).toContain('"movesPlayed":4');
  expect(beforeEnd).not.toContain('"rng"');
  for (const part of [secret, JSON.stringify(state.rng), ...(JSON.stringify(state.rng).match(/\w{16,}/g) ?? [])])
    expect(beforeEnd).not.toContain(part);

  await resign(page);
  const { score } = game.play(state, { type: "resign" }).state;
  expect(await resultOn(page)).toEqual(["You lost", score.toLocaleString("en-US"), VERIFIED]);
  expect(site.savedHost(page).host.replay().moves).toEqual([...moves, { type: "resign" }]);

  // As if the server had committed to another secret when the page first came.
  await page.evaluate(
    () => (sessionStorage[Object.keys(sessionStorage).find((key) => key.startsWith("commitment"))] = "0".repeat(64)),
  );
  await page.reload();
  expect((await resultOn(page))[2]).toMatch(/^Not verified.*wrong-seed/);

  await page.goto(`${page.url()}0`);
  await untilSays(page, /^The server does not have this game/);
});

/** Runs in the page. A moving well takes no input, so the keys are pressed in the very frame that finds it at rest. */
function pressAtRest(codes: string[]) {
  if (document.querySelector("canvas[role=application]")?.ariaBusy !== "false") return false;
  for (const code of codes) for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code }));
  return true;
}

it("plays a duel by a link through a reload, a cut and a crash, and loses no move", async () => {
  const site = await startSite();
  const players = [await site.visit(), await site.visit()];
  const [first, second] = players;
  const made = [[], []];

  /** Each piece goes to the side, and to another column than the last, so that no well fills up. */
  async function drop(player: number) {
    const { page } = players[player];
    const [side, steps] = [
      ["ArrowLeft", 2],
      ["ArrowRight", 3],
      ["ArrowRight", 1],
      ["ArrowLeft", 1],
    ][made[player].length];
    await page.waitForFunction(pressAtRest, [...Array(steps).fill(side), "Space"]);
    made[player].push([...Array(steps).fill("steer"), "drop"]);
  }
  const savedDrops = () => JSON.stringify(site.savedHost(first.page).host.save()).split('"drop"').length - 1;
  const untilSaved = () => expect.poll(savedDrops).toBe(made.flat().length);
  const untilConnected = () => Promise.all(players.map(({ page }) => untilSays(page, "Connected")));

  await press(first.page, "Start a duel");
  const { search } = new URL(await first.page.getByLabel("Link to this game").inputValue());
  await second.page.goto(second.url + search);
  await first.page.getByRole("dialog").waitFor({ state: "detached" });
  await untilConnected();

  await drop(1);
  await untilSaved();
  await second.page.reload();
  await untilConnected();

  first.cut();
  await drop(0);
  await drop(1);
  await untilSaved();

  // The last save is likely to lack these two, and the next two are made while the server is starting.
  await Promise.all([drop(0), drop(1)]);
  await site.kill();
  await Promise.all([site.restart(), drop(0), drop(1)]);
  await untilConnected();
  // A resignation ends the duel at once, so the rival's moves must have arrived by then.
  await untilSaved();
  await resign(first.page);

  const results = await Promise.all(players.map(({ page }) => resultOn(page)));
  const { host } = site.savedHost(first.page);
  const replay = host.replay();
  const scores = verifyHosted(GAMES.duel, host.commitment, replay).state.scores.map((score) =>
    score.toLocaleString("en-US"),
  );
  expect(results).toEqual([
    ["You lost", "You resigned, or were away for too long.", ...scores, VERIFIED],
    ["You won!", "Your rival resigned, or was away for too long.", ...scores.toReversed(), VERIFIED],
  ]);
  const hearing = await second.page.evaluateHandle(() => {
    const heard = { scrolls: undefined };
    addEventListener("keydown", (event) => (heard.scrolls = !event.defaultPrevented));
    return heard;
  });
  await second.page.keyboard.press("Space");
  expect(await hearing.jsonValue()).toEqual({ scrolls: false });

  const typesOf = (player) =>
    replay.moves.filter((entry) => entry.player === player && entry.move.type !== "tick").map(({ move }) => move.type);
  expect([typesOf(0), typesOf(1)]).toEqual([[...made[0].flat(), "resign"], made[1].flat()]);

  // A tab that has only the link is a third visitor.
  await second.page.evaluate(() => sessionStorage.clear());
  await second.page.reload();
  await untilSays(second.page, "This duel is full.");
});
