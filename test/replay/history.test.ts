import { createGame } from "tilefall";
import { createHistory, play, record, redo, seek, undo, verify } from "tilefall/replay";
import { describe, expect, it } from "vitest";
import { followHints, game, moves, replay, states, tick, viaJson } from "./support.js";

const start = createHistory(game, "daily");
const played = moves.reduce((history, move) => play(game, history, move).history, start);
const withCode = (code, message = /./) => expect.objectContaining({ code, message: expect.stringMatching(message) });

describe("the history of a long game", () => {
  let movesPlayed = 0;
  const counter = { name: "counter", afterMove: () => void movesPlayed++ };
  const endless = createGame({ preset: "saga", moves: null }, [counter]);
  const line = followHints(endless, "long", 230);
  const playOn = (history, more) => more.reduce((last, move) => play(endless, last, move).history, history);
  const long = playOn(createHistory(endless, "long"), line.moves);
  const costOf = (action) => {
    movesPlayed = 0;
    action();
    return movesPlayed;
  };
  /** Another game from that position on. */
  const branchAt = (position, count) => {
    let history = seek(endless, long, position);
    while (history.position < position + count)
      history = playOn(history, endless.legalMoves(history.state).slice(0, 1));
    return history;
  };

  it("undoes every move for the cost of under 50, and of as many more to check it after a trip through JSON", () => {
    let history = viaJson(long);
    expect(costOf(() => (history = undo(endless, history)))).toBeLessThan(100);
    for (let position = 228; position >= 0; position--) {
      expect(costOf(() => (history = undo(endless, history)))).toBeLessThan(50);
      expect(history.state).toStrictEqual(line.states[position]);
    }
  });

  it("is the same whether it was played or opened", () => {
    expect(seek(endless, createHistory(endless, "long", { moves: line.moves }), 230)).toStrictEqual(long);
  });

  it("replays from the seed only once if it has no checkpoints, as from 0.1.0", () => {
    const { checkpoints, ...stored } = long;
    const undone = undo(endless, stored);
    expect([undone.state, undone.checkpoints]).toStrictEqual([line.states[229], checkpoints]);
  });

  it("forgets the checkpoints of moves that were replaced", () => {
    const other = branchAt(70, 90);
    expect(other).toStrictEqual(seek(endless, createHistory(endless, "long", other), 160));
  });

  it("passes over checkpoints that are of other moves, or damaged", () => {
    const other = branchAt(70, 90);
    const stateless = other.checkpoints.map(({ digest }) => ({ digest }));
    const richer = other.checkpoints.map((checkpoint) => ({
      ...checkpoint,
      state: { ...checkpoint.state, score: 1e6 },
    }));
    for (const checkpoints of [long.checkpoints, stateless, richer, [null, null, null], "junk"]) {
      expect(undo(endless, { ...other, checkpoints })).toStrictEqual(undo(endless, other));
    }
  });

  it("names a rejected move by its place in the game", () => {
    const moves = [...line.moves.slice(0, 120), null];
    expect(() => createHistory(endless, "long", { moves })).toThrow(withCode("illegal-move", /^moves\[120\]/));
  });

  it("lets a tick join the one before it at a checkpoint", () => {
    const sweep = createGame({ preset: "sweep" });
    const spins = Array(49).fill({ type: "spin", direction: "cw" });
    const frames = [...spins, tick(1), tick(200), spins[0], spins[0]];
    const history = frames.reduce((last, move) => play(sweep, last, move).history, createHistory(sweep, 1));
    expect(history.checkpoints).toHaveLength(1);
    expect(redo(sweep, undo(sweep, history))).toStrictEqual(history);
  });
});

describe("a history", () => {
  it("plays as the game does", () => {
    expect(play(game, start, moves[0])).toMatchObject(game.play(states[0], moves[0]));
    expect(played).toStrictEqual({ format: 3, rules: 2, seed: "daily", moves, position: 8, state: states[8] });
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
    expect(() => redo(game, { ...played, format: 4 })).toThrow(withCode("bad-argument", /newer/));
    expect(() => createHistory(game, 1, { moves: null })).toThrow(withCode("bad-argument"));
  });
});
