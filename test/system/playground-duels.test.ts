import { createGame } from "tilefall";
import { duelMove } from "tilefall/bots";
import { createDuel, recordDuel } from "tilefall/duel";
import { asHosted } from "tilefall/host";
import { encodeReplay } from "tilefall/replay";
import { describe, expect, it } from "vitest";
import { atRest, nextFrames, PHONE, press, STILL, type, usePlayground } from "./support/playground.js";

const { open } = usePlayground();

const figures = async (page, selector) =>
  (await page.locator(`.hud ${selector}`).allTextContents()).map((text) => Number(text.replaceAll(",", "")));

/** The state after the player's move and the answers of the page's hardest bot. */
function answered(duel, state, move) {
  ({ state } = duel.play(state, 0, move));
  while (state.status === "playing" && !duel.mayMove(state, 0)) {
    ({ state } = duel.play(state, 1, duelMove(duel, state, 1, { bot: "lookahead", seed: "s" })));
  }
  return state;
}

describe("a duel against the bot", () => {
  it("is played in two wells by keys, with the chain and the garbage shown", async () => {
    const duel = createDuel(createGame({ preset: "columns" }), { boards: "own" });
    const page = await open("#duel/columns?seed=s&skill=1", STILL);
    let state = duel.start("s");
    await page.locator(".board canvas[aria-busy=false]").first().waitFor();
    for (let drops = 0; drops < 8; drops++) {
      const move = duel.game.hint(state.games[0]);
      await type(page, state.games[0], move);
      state = answered(duel, state, move);
      await nextFrames(page);
      await expect.poll(() => page.locator("canvas[aria-busy=true]").count()).toBe(0);
      await expect.poll(() => figures(page, ".score")).toEqual(state.scores);
    }
    expect(await figures(page, ".incoming")).toEqual(state.pending);
    expect(Math.min(...(await figures(page, ".chain")))).toBeGreaterThan(0);
    await press(page, "Resign");
    await press(page, "Yes, resign");
    await page.getByRole("dialog", { name: "The bot won" }).waitFor();

    await press(page, "Copy link");
    await page.goto(await page.getByLabel("Link to this game").inputValue());
    await press(page, "Play");
    await page.locator(".status", { hasText: "Player 2 won" }).waitFor({ timeout: 30_000 });
    expect(await figures(page, ".score")).toEqual(state.scores);
  });

  it("fits a phone, and is played there by its buttons", async () => {
    const page = await open("#duel/capsules?seed=s", { ...PHONE, reducedMotion: "reduce" });
    const queues = () => page.locator(".queue").evaluateAll((lists) => lists.map((list) => list.firstChild?.ariaLabel));
    await expect.poll(queues).not.toContain(undefined);
    const drop = page.getByRole("button", { name: "Drop" });
    const [before] = await queues();
    await drop.tap();
    await expect.poll(queues).not.toContain(before);
    const { y, height } = await drop.boundingBox();
    expect(y + height).toBeLessThanOrEqual(PHONE.viewport.height);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  });

  it("takes turns on one board", async () => {
    const level = { preset: "saga", board: { width: 8, height: 8 }, moves: 20 };
    const duel = createDuel(createGame(level), { boards: "shared" });
    const page = await open("#duel/saga?seed=s&skill=1", STILL);
    await atRest(page);
    await page.evaluate(() => {
      const botScore = document.querySelectorAll(".hud .score")[1];
      new MutationObserver(() => {
        if (botScore.textContent !== "0") window.statusAtBotScore ??= document.querySelector(".status").textContent;
      }).observe(botScore, { childList: true, characterData: true, subtree: true });
    });
    let state = duel.start("s");
    while (state.scores[1] === 0) {
      await atRest(page);
      const [move] = duel.game.legalMoves(state.games[0]);
      await type(page, state.games[0], move);
      state = answered(duel, state, move);
      await expect.poll(() => figures(page, ".score")).toEqual(state.scores);
    }
    const status = `Your turn · ${state.games[0].movesLeft} moves left`;
    expect(await page.locator(".status").textContent()).toBe(status);
    expect(await page.evaluate(() => window.statusAtBotScore)).toBe(status);
  });
});

it("plays back the link of a hosted duel", async () => {
  const duel = asHosted(createDuel(createGame({ preset: "matchThree", moves: 10 }), { boards: "shared" }));
  const secret = "a secret that is long enough";
  const moves = [duel.game.hint(duel.start(secret).games[0]), { type: "resign" }];
  const replay = recordDuel(
    duel,
    secret,
    moves.map((move) => ({ player: 0, move })),
  );
  const page = await open(`#replay/${encodeReplay(replay)}`, STILL);
  await press(page, "Play");
  await page.locator(".status", { hasText: "Player 2 won" }).waitFor();
  expect(await figures(page, ".score")).toEqual(replay.scores);
});
