import { createGame, restoreProgress } from "tilefall";
import { createDuel } from "tilefall/duel";
import { record, verify } from "tilefall/replay";
import { describe, expect, it } from "vitest";
import { layersAt } from "../support/scene.js";
import { at, drop, hammer, thrown, throughJson } from "../support/words.js";

const nest = (depth) => (depth === 0 ? 1 : [nest(depth - 1)]);
const note = (data) => ({ type: "custom", name: "note", data });
const gameWith = (make, more = {}, level = { preset: "saga" }) =>
  createGame(level, [{ name: "notes", state: null, moves: { note: { make } }, ...more }]);
const keep = (context, data) => void (context.state = data);
const pin = (context, data) => context.place(at(0, 0), { kind: "jelly", data });

describe("a move whose state would not open again", () => {
  it.each([
    ["a mechanic's state nests too deep", keep, nest(30), nest(31)],
    ["a tile's data nests too deep", pin, nest(28), nest(29)],
    [
      "it takes over 8 MB",
      (context, length) =>
        context.cells().forEach((cell) => context.place(cell, { kind: "jelly", data: "x".repeat(length) })),
      98_000,
      99_000,
    ],
    [
      "the score is no safe integer",
      (context, times) => Array.from({ length: times }, () => context.score(1e12)),
      9007,
      9008,
    ],
  ])("is refused where %s", (_, make, most, tooMuch) => {
    const game = gameWith(make);
    const start = game.start(1);
    const { state } = game.play(start, note(most));
    expect([state === start, game.restore(throughJson(state))]).toEqual([false, state]);

    const turn = game.play(start, note(tooMuch));
    expect([turn.reason, turn.events, turn.state === start]).toEqual(["too-large", [], true]);
    expect(game.play(start, game.hint(start))).toEqual(game.play(game.start(1), game.hint(start)));
    expect(() => record(game, 1, [note(tooMuch)])).toThrow(thrown("illegal-move", /too-large/));
  });

  it("is refused where the ids run out", () => {
    const game = createGame({ preset: "matchThree" });
    const start = game.start(1);
    const late = game.restore({ ...start, board: { ...start.board, nextId: 2 ** 30 } });
    expect(game.play(late, game.hint(late)).reason).toBe("too-large");
  });

  it("is refused where a level's own spawner brings too much", () => {
    const board = ["ABABABABA", ...Array(8).fill("*........")];
    const data = { kinds: [{ kind: "crate", data: "x".repeat(130_000) }] };
    const layers = layersAt(board, { "10 20 30 40 50 60 70 80": { kind: "spawner", data } });
    const game = createGame({ preset: "saga", board, layers, mustMatch: false });
    expect(game.play(game.start(1, { boosters: { hammer: 1 } }), hammer(0, 0)).reason).toBe("too-large");
  });

  it("still verifies in a replay of rules 1", () => {
    const game = gameWith(keep, {}, { preset: "saga", rules: 1 });
    expect(verify(game, 1, record(game, 1, [note(nest(31)), note(0)])).ok).toBe(true);
  });

  it("is the mechanic's fault if its own checkState objects, or it ends the game with no text for a reason", () => {
    const strict = gameWith(keep, { checkState: (state) => (state === null ? undefined : "must be null") });
    expect(() => strict.play(strict.start(1), note(5))).toThrow(thrown("bad-mechanic", /notes: must be null/));
    const ending = gameWith((context, reason) => context.win(reason));
    expect(() => ending.play(ending.start(1), note(5))).toThrow(thrown("bad-mechanic", /reason must be text/));
  });
});

it("refuses a first state that would not open", () => {
  expect(() => gameWith(keep, { state: nest(31) }).start(1)).toThrow(thrown("too-large", /first state/));
});

it("opens a duel whose two games are each at the limits", () => {
  const duel = createDuel(gameWith(keep, {}, { preset: "pairs" }), { boards: "own" });
  const data = ["x".repeat(5e6), nest(29)];
  const moves = [note(data), drop(0)].flatMap((move) => [0, 1].map((player) => [player, move]));
  const state = moves.reduce((before, [player, move]) => duel.play(before, player, move).state, duel.start(1));
  expect(duel.restore(state).games.map(({ mechanics }) => mechanics.notes.length)).toEqual([2, 2]);
});

it("says that a save is too large, if it is", () => {
  const game = gameWith(keep);
  expect(() => game.restore({ ...game.start(1), mechanics: { notes: nest(40) } })).toThrow(
    thrown("bad-state", /too large/),
  );
  expect(() => restoreProgress({ best: nest(40) })).toThrow(thrown("bad-progress", /too large/));
});
