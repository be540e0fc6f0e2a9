import { createGame, listTiles } from "tilefall";
import { simulate } from "tilefall/bots";
import { defineGame, matchThree } from "tilefall/lean";
import { decodeReplay, encodeReplay, record, verify } from "tilefall/replay";
import { expect, it } from "vitest";
import { thrown } from "../support/words.js";

const game = createGame({ preset: "rockets", moves: 5 });
const bomb = (radius) => ({ kind: "bomb", data: { radius } });
const given = (specials) => listTiles(game.start(1, { specials }).board).filter(({ tile }) => tile.kind !== "plain");

it("gives a special piece the data that is asked for, and else the level's", () => {
  expect(given([bomb(5)])).toMatchObject([{ tile: bomb(5) }]);
  expect(given([{ kind: "bomb" }])).toEqual(given(["bomb"]));
});

it.each([
  [bomb(-1)],
  [{ data: 1 }],
  [{ kind: "bomb", date: 1 }],
  [{ kind: "bomb", data: { own: () => 1 } }],
  [null],
  [[]],
])("refuses %j", (special) => {
  expect(() => given([special])).toThrow(thrown("bad-argument", /specials\[0\]|must be JSON/));
});

it("carries the data through bots, replays and links", () => {
  const specials = [bomb(5), "rocketRow"];
  const [sample] = simulate(game, { bot: "greedy", games: 2, seed: 1, specials }).samples;
  const replay = decodeReplay(encodeReplay(sample));
  expect(replay.specials).toEqual(specials);
  expect(verify(game, replay.seed, replay, { specials }).ok).toBe(true);
  expect(record(game, 1, [], { specials }).specials[0].data).not.toBe(specials[0].data);
});

it("names the import that a lean game lacks", () => {
  expect(() => defineGame(matchThree).start(1, { specials: [bomb(2)] })).toThrow(thrown("bad-argument", /\{ bomb \}/));
});
