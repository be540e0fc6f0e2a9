import { createGame } from "tilefall";
import { simulate } from "tilefall/bots";
import { generateLevel } from "tilefall/generate";
import { expect, it } from "vitest";
import { EVERY_START } from "../support/start-options.js";
import { thrown } from "../support/words.js";

const small = { preset: "saga", width: 5, height: 5, kinds: [] };
const options = { seed: 1, winRate: 0.4, bot: "random" };

it("tunes a level for a player who has the start options", () => {
  const { mechanics, ...start } = EVERY_START;
  const { level, report } = generateLevel(small, { ...options, ...start });
  const unseen = simulate(createGame(level), { ...start, bot: "random", games: 400, seed: "unseen" });
  expect(report.samples[0]).toMatchObject(start);
  expect(Math.abs(unseen.winRate - options.winRate)).toBeLessThan(0.1);
  // A generated level has no mechanics.
  expect(() => generateLevel(small, { ...options, mechanics })).toThrow(thrown("bad-argument", /purse/));
  const rich = { ...options, boosters: { extraMoves: 1000 } };
  expect(() => generateLevel(small, rich)).toThrow(thrown("bad-argument", /extraMoves/));
});
