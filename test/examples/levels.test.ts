import { readdirSync, readFileSync } from "node:fs";
import { getFileInfo } from "prettier";
import { createGame, levelWarnings, listTiles } from "tilefall";
import { playGame, simulate } from "tilefall/bots";
import { describe, expect, it } from "vitest";
import { MAX_STAGE } from "../../src/levels/defaults.js";
import { shapedDefaults } from "../../src/presets/shaped.js";

const ignorePath = new URL("../../.prettierignore", import.meta.url);
const folder = new URL("../../examples/levels/", import.meta.url);
const examples = readdirSync(folder)
  .sort()
  .map((file) => ({ file, level: JSON.parse(readFileSync(new URL(file, folder), "utf8")) }));

const winRate = (level, games) => simulate(createGame(level), { bot: "greedy", games, seed: "curve" }).winRate;
const mean = (rates) => rates.reduce((sum, rate) => sum + rate) / rates.length;

/** Neighbors differ by less than the noise of a quick run, so the curve is held in rounds of four. */
function expectFalling(rounds) {
  const means = rounds.map(mean);
  for (let round = 1; round < means.length; round++) expect(means[round]).toBeLessThan(means[round - 1] - 0.05);
}

describe("the example levels", () => {
  it.each(examples)("$file is named after its title, and has no warnings", ({ file, level }) => {
    expect(file.slice(3)).toBe(`${level.name.toLowerCase().replaceAll(" ", "-")}.json`);
    expect(levelWarnings(createGame(level))).toEqual([]);
  });

  it("bring in the kinds one at a time", () => {
    const seen = new Set(["plain"]);
    const news = examples.map(({ level }) => {
      const kinds = new Set(listTiles(createGame(level).start(0).board).map(({ tile }) => tile.kind));
      const fresh = [...kinds].filter((kind) => !seen.has(kind));
      for (const kind of fresh) seen.add(kind);
      return fresh.sort().join("+") || "-";
    });
    expect(news.slice(0, 12).join(" ")).toBe(
      "- jelly lock icing crate stone exit+ingredient chocolate countdown - spawner -",
    );
    expect(news.slice(12, 18).join(" ")).toBe("cookie+pie colorBox generator+mailbox chest jam belt");
  });

  it("get harder by about five points a level, and stay winnable", () => {
    const rates = examples.slice(0, 12).map(({ level }) => winRate(level, 50));
    rates.forEach((rate, index) =>
      expect(Math.abs(rate - (0.98 - 0.05 * index)), examples[index].file).toBeLessThan(0.22),
    );
    expectFalling([rates.slice(0, 4), rates.slice(4, 8), rates.slice(8)]);
  });

  it("start easy again with rockets, where greedy works toward each new goal and random does not", () => {
    for (const [index, { level, file }] of examples.slice(12, 18).entries()) {
      const random = simulate(createGame(level), { bot: "random", games: 24, seed: "curve" }).winRate;
      const greedy = winRate(level, 24);
      expect(Math.abs(greedy - (0.85 - 0.07 * index)), file).toBeLessThan(0.27);
      expect(random, file).toBeLessThan(greedy - 0.2);
    }
  });
});

describe("the levels of a live game", () => {
  const gameOf = (number) => createGame(examples[number - 1].level);
  const rateOf = (number, options) =>
    simulate(gameOf(number), { bot: "greedy", games: 100, seed: "curve", ...options }).winRate;

  it("hold the player to the whole tutorial, whatever the seed", () => {
    const game = gameOf(19);
    for (let seed = 0; seed < 30; seed++) {
      const { moves } = playGame(game, { bot: "random", seed, boosters: { hammer: 1 } });
      expect(moves.slice(0, game.level.script.length)).toEqual(game.level.script);
    }
  });

  it("are won more often with a rescue, and with luck", () => {
    expect(rateOf(20, { boosters: { defuse: 1 } })).toBeGreaterThan(rateOf(20) + 0.1);
    expect(rateOf(21, { luck: 0.5 })).toBeGreaterThan(rateOf(21) + 0.1);
  });

  it.each([22, 23, 24])("let greedy win level %i, and chance seldom", (number) => {
    expect(rateOf(number, { games: 40 })).toBeGreaterThan(0.4);
    expect(rateOf(number, { games: 40, bot: "random" })).toBeLessThan(0.15);
  });
});

describe("the levels of blocks and bubbles", () => {
  it.each([
    [25, 0.88],
    [26, 0.67],
    [27, 0.7],
    [28, 0.65],
  ])("let greedy win level %i about as often as its limit was set for, and chance seldom", (number, rate) => {
    const { level } = examples[number - 1];
    expect(Math.abs(winRate(level, 30) - rate)).toBeLessThan(0.22);
    expect(simulate(createGame(level), { bot: "random", games: 30, seed: "curve" }).winRate).toBeLessThan(0.15);
  });
});

describe("the levels in real time", () => {
  const levelOf = (name) => JSON.parse(readFileSync(new URL(`../paced/${name}.json`, folder), "utf8"));

  it.each(["rocket-rush", "blitz", "rising-panels", "falling-pairs"])("%s has pace, and no warnings", (name) => {
    const game = createGame(levelOf(name));
    expect([game.start(1).isMoving, levelWarnings(game)]).toEqual([false, []]);
  });

  it.each(["rocket-rush", "blitz"])("%s is won about four times in five by greedy, and seldom by chance", (name) => {
    const level = levelOf(name);
    expect(Math.abs(winRate(level, 100) - 0.8)).toBeLessThan(0.13);
    expect(simulate(createGame(level), { bot: "random", games: 100, seed: "curve" }).winRate).toBeLessThan(0.35);
  });
});

describe.each(["paced", "levels", "terrain", "mechanics"])("the files of examples/%s", (name) => {
  const shelf = new URL(`../../examples/${name}/`, import.meta.url);

  it.each(readdirSync(shelf).filter((file) => file.endsWith(".json")))(
    "%s has one board row to a line",
    async (file) => {
      const text = readFileSync(new URL(file, shelf), "utf8");
      const { board, gravity, layers = [] } = JSON.parse(text);
      const rows = [board, gravity, ...layers.map((layer) => layer.rows)].filter(Array.isArray).flat();
      expect(Array.from(text.matchAll(/^ +"([^"]+)",?$/gm), ([, row]) => row).sort()).toEqual(rows.sort());
      // Prettier would put a short board on one line.
      expect(await getFileInfo(new URL(file, shelf), { ignorePath })).toMatchObject({ ignored: true });
    },
  );
});

describe("the shaped stages", () => {
  it("allow more moves and ask for more points a move in every round", () => {
    const stages = Array.from({ length: MAX_STAGE }, (_, index) => shapedDefaults.stage(index + 1));
    const lapse = stages.slice(4).findIndex(({ moves, target }, index) => {
      const before = stages[index];
      return moves <= before.moves || target / moves <= before.target / before.moves;
    });
    expect(lapse).toBe(-1);
  });

  it("get harder, and stay winnable", () => {
    const round = (first, games) => [0, 1, 2, 3].map((n) => winRate({ preset: "shaped", stage: first + n }, games));
    const rounds = [round(1, 100), round(5, 100), round(21, 100)];
    expectFalling(rounds);
    expect(rounds[0][0]).toBeGreaterThan(0.95);
    expect(Math.min(...round(401, 20))).toBeGreaterThan(0.2);
  });
});
