import { createGame } from "tilefall";
import { describe, expect, it } from "vitest";
import { layersOf, playAll } from "../support/scene.js";
import { resign, thrownBy, throughJson } from "../support/words.js";

describe("restore", () => {
  const level = {
    preset: "saga",
    board: "????/????/???#",
    layers: layersOf("J.../..../...."),
    moves: 9,
    goals: [{ kind: "jelly" }],
  };
  const game = createGame(level);
  const saved = throughJson(game.start(1, { boosters: { hammer: 1 } }));
  const startOf = (fields) => throughJson(createGame({ ...level, ...fields }).start(1));

  it("opens a game that is being played, or has ended", () => {
    const ended = playAll(game, game.restore(saved), [resign]).state;
    expect([game.restore(saved), game.restore(throughJson(ended))]).toStrictEqual([saved, ended]);
  });

  it("opens a save whose keys a database has put in another order", () => {
    const reversed = JSON.parse(JSON.stringify(saved), (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
    );
    expect(game.play(game.restore(reversed), game.hint(saved))).toEqual(game.play(saved, game.hint(saved)));
  });

  it.each([
    ["text that was not parsed", JSON.stringify(saved), /state/],
    ["a newer format", { ...saved, format: 4 }, /newer/],
    ["no generator", { ...saved, rng: undefined }, /rng/],
    ["a score that is no number", { ...saved, score: "0" }, /score/],
    ["an unknown status", { ...saved, status: "paused" }, /status/],
    ["an unknown booster", { ...saved, boosters: { wand: 1 } }, /booster/],
    ["a board of another size", startOf({ board: { width: 5, height: 5 }, layers: [], goals: [] }), /board/],
    ["other holes", startOf({ board: "????/????/#???" }), /board/],
    ["colors that the level lacks", startOf({ colors: 26 }), /board/],
    ["other goals", startOf({ goals: [{ color: 0, count: 1 }] }), /goals/],
    ["no move limit", startOf({ moves: null }), /movesLeft/],
  ])("refuses %s, and names the field", (_, wrong, message) => {
    expect(thrownBy(() => game.restore(wrong))).toMatchObject({
      code: "bad-state",
      message: expect.stringMatching(message),
    });
  });
});
