import { createGame, levelWarnings } from "tilefall";
import { movesForWinRate } from "tilefall/bots";
import { expect, it } from "vitest";
import { press, usePlayground } from "./support/playground.js";

const { open } = usePlayground();
const MINE = {
  name: "Mine",
  preset: "blast",
  moves: 40,
  colors: 4,
  goals: [{ kind: "crate" }],
  board: { width: 6, height: 5 },
  layers: [{ rows: ["......", "......", "......", "......", "xxx..."], legend: { x: { kind: "crate" } } }],
};

it("tunes the moves and generates a level, and undoes both", async () => {
  const page = await open("#edit");
  const json = page.locator('textarea[aria-label="JSON"]');
  const draft = async () => JSON.parse(await json.inputValue());
  const status = page.getByRole("region", { name: "Make to order" }).getByRole("status");
  const says = (text) => status.filter({ hasText: text }).waitFor();
  const load = async (level) => {
    const buffer = Buffer.from(JSON.stringify(level));
    await page.locator("input[type=file]").setInputFiles({ name: "level.json", mimeType: "application/json", buffer });
    await expect.poll(draft).toEqual(level);
  };

  await load(MINE);
  await page.getByLabel("Wanted win rate", { exact: true }).fill("70");
  await press(page, "Tune moves");
  await says("The bot needs");
  const moves = movesForWinRate(createGame(MINE), 0.7, { bot: "greedy", games: 300, seed: "editor" });
  expect(await draft()).toEqual({ ...MINE, moves });
  await press(page, "Undo");
  expect(await draft()).toEqual(MINE);

  await press(page, "Generate");
  await says("Opened as a new level");
  const game = createGame(await draft());
  expect(game.level).toMatchObject({ name: "Generated level", preset: "blast" });
  expect(game.level.goals).toContainEqual({ kind: "crate" });
  expect(game.start(1).board).toMatchObject(MINE.board);
  expect(levelWarnings(game)).toEqual([]);
  await press(page, "Undo");
  expect(await draft()).toEqual(MINE);

  await load({ preset: "bubbles", colors: 2, board: { width: 4, height: 6 } });
  await press(page, "Tune moves");
  await says("The bot needs");

  await load({ preset: "sameGame" });
  await press(page, "Generate");
  await says("sameGame has no refills");
  expect(await draft()).toEqual({ preset: "sameGame" });
});
