import { applyEvents, createGame } from "tilefall";
import { createDuel } from "tilefall/duel";
import { describe, expect, it } from "vitest";
import { endOf } from "../support/scene.js";
import { stackOf, well, wellLevel } from "../support/wells.js";
import { at, drop, eventsOf, throughJson } from "../support/words.js";

/** Viruses with no line among them, from the floor up. */
const tower = (col, height) => Array.from({ length: height }, (_, row) => ".".repeat(col) + "ab"[row % 2]).join("/");
const dropOn = (text, move, piece = "CC") => well("capsules", text, { pieces: [piece] }).play(move);

describe("at the top of the bottle", () => {
  it("half a capsule that sticks out is lost, and frees the other", () => {
    const turn = dropOn(tower(0, 15), drop(0, 1));
    expect(eventsOf(turn, "removed")).toMatchObject([{ at: at(0, 1), cause: "overflow" }]);
    expect([endOf(turn), eventsOf(turn, "changed").at(-1).tile.data]).toEqual(["playing", undefined]);
  });

  it("such a half first takes part in the waves", () => {
    const turn = dropOn(`c/c/${tower(0, 13)}`, drop(0, 1));
    expect(eventsOf(turn, "removed").map(({ cause }) => cause)).toEqual(Array(4).fill("match"));
  });

  it.each([0, 1])("a whole capsule that is left in the entry ends the game, after %i turns", (turns) => {
    expect(endOf(dropOn(tower(0, 16), drop(0, turns)))).toBe("over: stuck");
  });

  it.each([
    [2, "playing"],
    [3, "over: stuck"],
    [4, "over: stuck"],
    [5, "playing"],
  ])("a half in the top row of column %i leaves the game %s", (col, ending) => {
    expect(endOf(dropOn(tower(col, 14), drop(col, 1)))).toBe(ending);
  });
});

describe("in a duel of capsules", () => {
  const duelOf = (text, pieces) => createDuel(createGame(wellLevel("capsules", text, { pieces })), { boards: "own" });
  const double = duelOf("ab/ab/ab.....c", ["AB", "CC"]);
  const playAll = (duel, moves, state = duel.start(1)) =>
    moves.reduce((turn, [player, move]) => duel.play(duel.restore(throughJson(turn.state)), player, move), { state });

  it("a single line sends nothing, whatever it scores or empties", () => {
    const { state } = playAll(duelOf("a/a/a", ["AA", "BB"]), [
      [0, drop(0, 1)],
      [1, drop(5)],
      [0, drop(5)],
    ]);
    expect([state.scores, state.pending]).toEqual([
      [700, 0],
      [0, 0],
    ]);
  });

  it("each of two lines sends half a capsule in its color", () => {
    const { state: sent } = playAll(double, [[0, drop(0)]]);
    const { state, events } = playAll(double, [[1, drop(4)]], sent);
    const fallen = eventsOf({ events }, "spawned").filter(({ cause }) => cause === "garbage");
    expect(fallen.map(({ tile: { id, ...tile } }) => tile)).toEqual([0, 1].map((color) => ({ kind: "plain", color })));
    expect([sent.pending, state.pending]).toEqual([
      [0, 2],
      [0, 0],
    ]);
    expect(applyEvents(sent.games[1].board, events)).toEqual(state.games[1].board);
  });

  it("lines first cancel what is pending", () => {
    expect(
      playAll(double, [
        [0, drop(0)],
        [1, drop(0)],
      ]).state.pending,
    ).toEqual([0, 0]);
    const { state } = playAll(double, [[0, drop(0)]], { ...double.start(1), pending: [1, 0], colors: [[2], []] });
    expect([state.pending, state.colors]).toEqual([
      [0, 1],
      [[], [1]],
    ]);
  });

  it("a move sends four at most", () => {
    const duel = createDuel(
      createGame(wellLevel("capsules", "aaa..bbb/...ab/...ab/...ab", { pieces: ["AB"], match: { line: 4, group: 4 } })),
      { boards: "own" },
    );
    const turn = playAll(duel, [[0, drop(3)]]);
    expect([eventsOf(turn, "matched").length, turn.state.pending[1]]).toEqual([6, 4]);
  });

  it("lines that garbage makes send nothing", () => {
    const duel = duelOf("aa/aa/aa", ["BC"]);
    const turn = playAll(duel, [[0, drop(6)]], {
      ...duel.start(1),
      pending: [8, 0],
      colors: [[0, 0, 1, 2, 1, 2, 1, 2], []],
    });
    expect([eventsOf(turn, "matched").length, turn.state.pending]).toEqual([2, [0, 0]]);
    expect(stackOf({ state: turn.state.games[0] })).toBe("......BC/..BCBCBC");
  });

  it("garbage that an older save has pending gets its colors by chance", () => {
    const turn = playAll(double, [[0, drop(4)]], { ...double.start(1), format: 2, pending: [3, 0] });
    const fallen = eventsOf(turn, "spawned").filter(({ cause }) => cause === "garbage");
    expect([turn.state.format, fallen.map(({ tile }) => typeof tile.color)]).toEqual([3, Array(3).fill("number")]);
  });
});
