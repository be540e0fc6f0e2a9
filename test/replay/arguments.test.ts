import { createGame } from "tilefall";
import { createHistory, play, record, redo } from "tilefall/replay";
import { arbBoard, arbPlaythrough, checkGame } from "tilefall/testing";
import { expect, it } from "vitest";

const level = { preset: "matchThree" };
const game = createGame(level);
const history = createHistory(game, 1, { moves: [game.hint(game.start(1))] });

it.each([
  ["a level for createHistory's game", () => createHistory(level, 1)],
  ["a level for play's game", () => play(level, history, { type: "resign" })],
  ["a level for redo's game", () => redo(level, history)],
  ["a level for checkGame's game", () => checkGame(level)],
  ["a level for arbPlaythrough's game", () => arbPlaythrough(level)],
  ["a wrapper with no fingerprint for record's game", () => record({ ...game, fingerprint: undefined }, 1, [])],
  ["null for createHistory's options", () => createHistory(game, 1, null)],
  ["null for arbPlaythrough's options", () => arbPlaythrough(game, null)],
  ["null for arbBoard's options", () => arbBoard(null)],
])("answers %s with bad-argument", (_, call) => {
  expect(call).toThrow(expect.objectContaining({ code: "bad-argument" }));
});
