import { createGame } from "tilefall";
import { record } from "tilefall/replay";
import { expect, it } from "vitest";
import { folder } from "../support.js";

const level = { preset: "saga", moves: 5 };
const game = createGame(level);
const replay = record(game, "daily", [game.hint(game.start("daily"))]);

it.each([
  ["bad-replay", { moves: 3 }, [], /replay\.moves must be a list/],
  ["bad-replay", { level: { preset: "saga", colours: 3 } }, [], /colours/],
  ["newer-format", { format: 99 }, [], /Update tilefall/],
  ["wrong-level", {}, ["--level", "blast"], /another level/],
  ["wrong-seed", {}, ["--seed", "lucky"], /"daily"/],
  ["illegal-move", { moves: [...replay.moves, { type: "drop" }] }, [], /moves\[1\] is rejected \(bad-move\)/],
  ["wrong-result", { score: 999_999 }, [], new RegExp(`claims 999,999 .* give ${replay.score} `)],
  ["unfinished", {}, ["--require-ended"], /not ended/],
])("refuses a replay as %s, and says why", (reason, change, options, why) => {
  const { tilefall } = folder({ "game.json": { ...replay, ...change } });
  const { status, stdout, stderr } = tilefall("verify", "game.json", "--json", ...options);
  expect([status, JSON.parse(stdout)]).toMatchObject([1, { ok: false, reason, score: null }]);
  expect(stderr).toMatch(why);
});

it("accepts a replay on its own level and seed, as Windows saves it", () => {
  const saved = Buffer.from(`\uFEFF${JSON.stringify(replay, null, 2).replaceAll("\n", "\r\n")}`, "utf16le");
  const { tilefall } = folder({ "game.json": saved, "level.json": level });
  const { status, stdout } = tilefall("verify", "game.json", "--level", "level.json", "--seed", "daily");
  expect([status, stdout]).toEqual([0, `game.json: verified. Score ${replay.score} after 1 move, unfinished.\n`]);
});

it("with --level, grants only the boosters on the command line", () => {
  const boosted = record(game, "daily", [{ type: "booster", name: "shuffle" }], { boosters: { shuffle: 1 } });
  const { tilefall } = folder({ "game.json": boosted, "level.json": level });
  expect(tilefall("verify", "game.json").status).toBe(0);
  expect(tilefall("verify", "game.json", "--level", "level.json").stderr).toContain("--boosters");
  expect(tilefall("verify", "game.json", "--level", "level.json", "--boosters", "shuffle").status).toBe(0);
});
