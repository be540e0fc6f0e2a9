import { createGame } from "tilefall";
import { asHosted } from "tilefall/host";
import { encodeReplay, record } from "tilefall/replay";
import { describe, expect, it } from "vitest";
import { suggestMove } from "../../examples/playground/play/suggest-move.js";
import { DESKTOP, dragMouse, drawnTiles, expectShown, PHONE } from "./support/playground.js";
import { point, press, shared, swipe, usePlayground } from "./support/playground.js";

const { open, revisit } = usePlayground();
const saga = createGame({ preset: "saga" });

/** The states of a game of hinted moves, from the deal on. */
function hinted(game, seed, count = Infinity, options = {}) {
  const [states, moves] = [[game.start(seed, options)], []];
  while (moves.length < count && states.at(-1).status === "playing") {
    moves.push(game.hint(states.at(-1)));
    states.push(game.play(states.at(-1), moves.at(-1)).state);
  }
  return { states, moves, link: encodeReplay(record(game, seed, moves, options)) };
}

async function playOut(page, { states, moves }) {
  for (const [index, move] of moves.entries()) await point(page, states[index], move);
  await expectShown(page, states.at(-1));
}

describe("a game", () => {
  it("lists events, hints, undoes, restarts, takes a seed and outlasts a reload", async () => {
    const { states, moves } = hinted(saga, "tools", 2);
    const page = await revisit("#play/saga?seed=tools");
    await playOut(page, { states, moves });
    const listed = await page.locator(".events b").allTextContents();
    expect(listed).toEqual(saga.play(states[1], moves[1]).events.map(({ type }) => type));

    await page.reload();
    await expectShown(page, states[2]);
    await press(page, "Undo");
    await expectShown(page, states[1]);
    await press(page, "Hint");
    const { col, row } = suggestMove(saga, states[1]).from;
    expect(await page.getByRole("status").textContent()).toContain(`Swap column ${col + 1}, row ${row + 1} with`);
    await press(page, "Restart");
    await expectShown(page, states[0]);
    await page.getByLabel("Seed").fill("another seed");
    await page.keyboard.press("Enter");
    await page.reload();
    await expectShown(page, saga.start("another seed"));
  });

  it("offers a shuffle to a player who is stuck", async () => {
    const game = createGame({ preset: "sameGame", board: "AABC/DECB" });
    const { states, link } = hinted(game, 1, 1, { boosters: { shuffle: 1 } });
    const page = await open(`#game/${link}`);
    await page.getByRole("dialog", { name: "Last chance" }).getByText("No move is left.").waitFor();
    await press(page, "Use a shuffle");
    await expectShown(page, game.play(states[1], { type: "booster", name: "shuffle" }).state);
  });

  it("undoes a whole drop, with its steering", async () => {
    const game = hinted(createGame({ preset: "quadDrop" }), "well", 2);
    const page = await revisit("#play/quadDrop?seed=well");
    await playOut(page, game);
    await press(page, "Undo");
    await expectShown(page, game.states[1]);
  });

  it("spends boosters", async () => {
    const page = await revisit("#play/saga?seed=boost");
    let state = saga.start("boost", { boosters: { hammer: 3, freeSwap: 2, shuffle: 2 } });
    const [at, to] = [3, 4].map((col) => ({ col, row: 4 }));
    for (const [label, booster, gesture] of [
      ["Hammer", { name: "hammer", at }, { type: "tap", at }],
      ["Free swap", { name: "freeSwap", at, to }, { type: "swap", from: at, to }],
      ["Shuffle", { name: "shuffle" }],
    ]) {
      await press(page, `${label}, ${state.boosters[booster.name]} left`);
      if (gesture) await point(page, state, gesture);
      state = saga.play(state, { type: "booster", ...booster }).state;
      await expectShown(page, state);
      await page.getByRole("button", { name: `${label}, ${state.boosters[booster.name]} left` }).waitFor();
    }
    // The board is the player's again.
    await point(page, state, saga.hint(state));
    await expectShown(page, saga.play(state, saga.hint(state)).state);
  });

  it("offers extra moves when they run out, and then ends", async () => {
    const game = createGame({ preset: "matchThree", moves: 1, target: 1e6 });
    const { link, states } = hinted(game, "short", 1, { boosters: { extraMoves: 1 } });
    const page = await revisit(`#game/${link}`);
    await press(page, "Use extra moves");
    await expectShown(page, { ...states[1], movesLeft: 5 });
    await press(page, "End");
    expect(await page.getByRole("dialog").textContent()).toContain("Not this time");
  });
});

describe("stages", () => {
  const stage = (page, name) => page.getByLabel(name, { exact: true });

  it("unlock by winning, and stay unlocked after a reload", async () => {
    const seeds = Array.from({ length: 20 }, (_, n) => `win-${n}`);
    const collapse = createGame({ preset: "collapse" });
    const seed = seeds.find((seed) => hinted(collapse, seed).states.at(-1).status === "won");
    const game = hinted(collapse, seed);
    const page = await open("#play/collapse?stage=2");
    expect(await page.getByRole("alert").textContent()).toContain("Stage 2 of Collapse is locked");
    await page.getByRole("link", { name: "Back" }).click();
    await page.getByRole("link", { name: "Collapse" }).first().click();
    await stage(page, "Stage 2, locked").waitFor();
    await stage(page, "Stage 1").click();
    await page.getByLabel("Seed").fill(seed);
    await page.keyboard.press("Enter");
    await playOut(page, game);
    await page.getByRole("link", { name: "Next stage" }).click();
    await page.getByRole("heading", { name: "Collapse · Stage 2" }).waitFor();
    await page.getByRole("link", { name: "Back" }).click();
    await stage(page, "Stage 3, locked").waitFor();

    await page.reload();
    await stage(page, `Stage 1, best ${game.states.at(-1).score.toLocaleString("en-US")}`).waitFor();
    expect(await stage(page, "Stage 2").getAttribute("href")).toContain("stage=2");
    expect(await stage(page, "Stage 3, locked").count()).toBe(1);
  });

  it.each([
    ["a finger", PHONE, swipe],
    ["the mouse", DESKTOP, dragMouse],
  ])("turn their page by %s", async (_, options, drag) => {
    const page = await open("#stages/shaped", options);
    const { x, y, width, height } = await page.locator(".pages").boundingBox();
    await drag(page, { x: x + width * 0.9, y: y + height / 5 }, { x: x + width * 0.15, y: y + height / 5 });
    await page.getByText("Page 2 of 3").waitFor();
    expect(page.url()).toContain("#stages/shaped");
  });

  it.each(['{"format":1,"unlo', '{"format":1,"unlocked":"many"}'])("set damaged progress aside: %s", async (text) => {
    const page = await open("#");
    await page.evaluate((text) => localStorage.setItem("tilefall:progress:shaped", text), text);
    await page.reload();
    expect(await page.getByRole("alert").textContent()).toContain("progress in Shaped could not be read");
    expect(await page.evaluate(() => localStorage.getItem("tilefall:progress:shaped:damaged"))).toBe(text);
  });

  it("are played with storage full, with a warning", async () => {
    const refuse = () => {
      Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    };
    const page = await open("#play/twist", undefined, (page) => page.addInitScript(refuse));
    await press(page, "End");
    expect(await page.getByRole("alert").textContent()).toContain("cannot be saved");
  });
});

describe("links", () => {
  it("open the same game in another browser, and the viewer leads back to it", async () => {
    const game = hinted(saga, "link", 2);
    const page = await revisit("#play/saga?seed=link");
    await playOut(page, game);
    await expectShown(await open((await shared(page)).url), game.states[2]);
    await press(page, "Replay");
    await expectShown(page, game.states[0]);
    await press(page, "Back");
    await page.getByRole("button", { name: "Undo" }).waitFor();
    await expectShown(page, game.states[2]);
  });

  it("play back, and scrub to any moment", async () => {
    const { link, states } = hinted(saga, "film", 3);
    const page = await open(`#replay/${link}`, DESKTOP);
    await page.getByRole("button", { name: "Play", exact: true }).waitFor();
    await expectShown(page, states[3]);
    await press(page, "Step back");
    await expectShown(page, states[2]);
    const slider = page.getByRole("slider");
    await slider.press("Home");
    await expectShown(page, states[0]);
    await slider.press("ArrowRight");
    await expectShown(page, states[1]);
    await slider.fill("1.02");
    const moving = async () => (await drawnTiles(page, states[0].board)).filter(({ resting }) => !resting).length;
    await expect.poll(moving).toBe(2);
    await press(page, "Play from here");
    await page.getByRole("button", { name: "Undo" }).waitFor();
    await expectShown(page, states[2]);
  });

  it("of a hosted game play back, play on, restart and are shared with the host's deal", async () => {
    const { link, states, moves } = hinted(asHosted(saga), "a secret that is long enough", 2);
    const page = await open(`#replay/${link}`);
    await expectShown(page, states[0]);
    await press(page, "Step forward");
    await press(page, "Play from here");
    await page.getByRole("button", { name: "Undo" }).waitFor();
    await expectShown(page, states[1]);
    await point(page, states[1], moves[1]);
    await expectShown(page, states[2]);
    expect((await shared(page)).url).toContain(link);
    await press(page, "Restart");
    await expectShown(page, states[0]);
  });

  it("say what is wrong with them", async () => {
    const { link, moves } = hinted(saga, "film", 3);
    const forged = encodeReplay({ ...record(saga, "film", moves), score: 1 });
    const page = await open("#");
    for (const [address, message] of [
      [`#replay/${link.slice(0, -12)}`, "cut off or damaged"],
      [`#game/${forged}`, "wrong-result"],
      ["#play/chess", 'no game called "chess"'],
      ["#play/shaped?stage=x", "stage"],
      ["#nowhere", 'no page called "nowhere"'],
    ]) {
      await page.goto(new URL(address, page.url()).href);
      await expect.poll(() => page.getByRole("alert").textContent()).toContain(message);
    }
  });
});
