import { createGame } from "tilefall";
import { createHistory, play, record, redo, seek, undo, verify } from "tilefall/replay";
import { describe, expect, it } from "vitest";
import { game, moves, replay, states, tick, viaJson } from "./support.js";

const start = createHistory(game, "daily");
const played = moves.reduce((history, move) => play(game, history, move).history, start);
const withCode = (code, message = /./) => expect.objectContaining({ code, message: expect.stringMatching(message) });

describe("a history", () => {
  it("plays as the game does", () => {
    expect(play(game, start, moves[0])).toMatchObject(game.play(states[0], moves[0]));
    expect(played).toStrictEqual({ format: 1, seed: "daily", moves, position: 8, state: states[8] });
  });

  it("is left as it is by a rejected move", () => {
    const turn = play(game, played, { type: "nonsense" });
    expect(turn.reason).toBe("bad-move");
    expect(turn.history).toBe(played);
  });

  it("rewinds the generator, so the same move gets the same refill", () => {
    const undone = undo(game, played);
    expect(undone.state).toStrictEqual(states[7]);
    expect(play(game, undone, moves[7]).history).toStrictEqual(played);
    expect(redo(game, undone)).toStrictEqual(played);
  });

  it("stays put at either end", () => {
    expect(undo(game, start)).toBe(start);
    expect(redo(game, played)).toBe(played);
  });

  it("seeks from any position to any other, after a trip through JSON, and changes no input", () => {
    for (const from of states.keys()) {
      const history = viaJson(seek(game, played, from));
      const before = viaJson(history);
      for (const to of states.keys()) expect(seek(game, history, to).state).toStrictEqual(states[to]);
      play(game, history, { type: "resign" });
      expect(history).toStrictEqual(before);
    }
  });

  it("drops what could be redone when another move is made", () => {
    const { history } = play(game, seek(game, played, 2), { type: "resign" });
    expect(history.moves).toEqual([moves[0], moves[1], { type: "resign" }]);
    expect(undo(game, history).state.status).toBe("playing");
  });

  it("gives back a booster that is undone, and records", () => {
    const boosters = { shuffle: 1 };
    const { history } = play(game, createHistory(game, 1, { boosters }), { type: "booster", name: "shuffle" });
    expect(undo(game, history).state.boosters).toEqual(boosters);
    const recorded = record(game, history.seed, history.moves, history);
    expect(verify(game, 1, recorded, { boosters }).state).toEqual(history.state);
  });

  it("opens a replay at its start", () => {
    expect(createHistory(game, replay.seed, replay)).toStrictEqual({ ...played, position: 0, state: states[0] });
    expect(() => createHistory(game, "other", replay)).toThrow(withCode("illegal-move"));
  });

  it("holds a run of ticks as one move", () => {
    const sweep = createGame({ preset: "sweep" });
    const frames = [{ type: "steer", by: 1 }, ...Array(600).fill({ type: "tick" })];
    const history = frames.reduce((last, move) => play(sweep, last, move).history, createHistory(sweep, 1));
    expect(history.moves).toEqual([frames[0], tick(600)]);
    expect(redo(sweep, undo(sweep, history))).toStrictEqual(history);
  });

  it("refuses a position that it lacks, what is no history, and a newer one", () => {
    for (const position of [-1, 9, 0.5]) expect(() => seek(game, played, position)).toThrow(withCode("bad-argument"));
    for (const other of [null, states[0], replay]) expect(() => undo(game, other)).toThrow(withCode("bad-argument"));
    expect(() => redo(game, { ...played, format: 2 })).toThrow(withCode("bad-argument", /newer/));
    expect(() => createHistory(game, 1, { moves: null })).toThrow(withCode("bad-argument"));
  });
});
