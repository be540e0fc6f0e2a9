import { createGame, presetNames } from "tilefall";
import { defineGame, matchThree } from "tilefall/lean";
import { createHistory, decodeReplay, encodeReplay, record, verify } from "tilefall/replay";
import { expect, it } from "vitest";

function formatsOf(game) {
  const replay = record(game, 1, []);
  const link = encodeReplay(replay);
  expect(verify(game, 1, decodeReplay(link)).ok).toBe(true);
  return [game.restore(game.start(1)).format, createHistory(game, 1).format, replay.format, Number(link[2])];
}

const pearl = { name: "pearl", kinds: { pearl: { layer: "floor" } } };
const withPearl = {
  board: { width: 4, height: 4 },
  layers: [{ rows: ["p...", "....", "....", "...."], legend: { p: { kind: "pearl" } } }],
};

it.each(presetNames.slice(0, 10))("stores %s in format 1", (preset) => {
  expect(formatsOf(createGame({ preset }))).toEqual([1, 1, 1, 1]);
});

it("stores a kind in format 1 if it is the user's, and in format 2 if it is a later built-in", () => {
  expect(formatsOf(defineGame(matchThree, withPearl, [pearl]))).toEqual([1, 1, 1, 1]);
  expect(formatsOf(defineGame(matchThree, withPearl, [{ ...pearl, isPart: true }]))).toEqual([2, 2, 2, 2]);
});
