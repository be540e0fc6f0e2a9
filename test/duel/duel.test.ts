import { applyEvents, createGame, listTiles } from "tilefall";
import { duelMove, playDuel } from "tilefall/bots";
import { createDuel, recordDuel, verifyDuel } from "tilefall/duel";
import { defineGame, pairs } from "tilefall/lean";
import { describe, expect, it } from "vitest";
import { stackOf, steer, wellLevel } from "../support/wells.js";
import { at, deepFreeze, drop, resign, swapOf, tap, thrownBy, throughJson, tick } from "../support/words.js";

const shared = (level) => createDuel(createGame(level), { boards: "shared" });
const own = (level) => createDuel(createGame(level), { boards: "own" });
const garbageIn = ({ board }) => listTiles(board).filter(({ tile }) => tile.kind === "garbage");

/** Plays `[player, move]`s that must be accepted. Each turn's events must rebuild its board, and its state must restore. */
function playAll(duel, moves, state = duel.start(1)) {
  for (const [player, move] of moves) {
    const seat = duel.boards === "own" ? player : 0;
    const turn = duel.play(deepFreeze(state), player, move);
    expect(turn.reason, JSON.stringify(move)).toBeUndefined();
    expect(applyEvents(state.games[seat].board, turn.events)).toEqual(turn.state.games[seat].board);
    expect(turn.events.slice(0, -1).map(({ type }) => type)).not.toContain("ended");
    state = duel.restore(throughJson(turn.state));
    expect(state).toEqual(turn.state);
  }
  return state;
}
const inTurn = (...moves) => moves.map((move, index) => [index % 2, move]);
const withPending = (duel, pending) => ({ ...duel.start(1), pending });

describe("on a shared board", () => {
  const puzzle = { preset: "matchThree", refill: false, board: "CDECD/DEAEC/AABAD/EBDBB" };

  it("gives the points to the mover, and another move for a match of four", () => {
    const long = playAll(shared(puzzle), [[0, swapOf(at(2, 1), at(2, 2))]]);
    expect([long.turn, long.scores]).toEqual([0, [600, 0]]);
    const short = playAll(shared(puzzle), [[0, swapOf(at(2, 2), at(3, 2))]]);
    expect([short.turn, short.scores]).toEqual([1, [300, 0]]);
  });

  it("passes the turn after every tap, and the higher score wins", () => {
    const duel = shared({ preset: "sameGame", board: "AAAABBBC" });
    expect(playAll(duel, inTurn(tap(0, 0), tap(0, 0)))).toMatchObject({ scores: [4, 1], status: "over", winner: 0 });
    expect(playAll(duel, inTurn(tap(4, 0), tap(0, 0))).winner).toBe(1);
    expect(playAll(shared({ preset: "sameGame", board: "AABBC" }), inTurn(tap(0, 0), tap(0, 0))).winner).toBeNull();
  });

  it("keeps the turn through free moves, and passes it when the clock lands a piece", () => {
    const duel = shared({ preset: "pairs", clock: { fallTicks: 1, sweepTicks: 0 } });
    expect(playAll(duel, [[0, steer(1)], [0, tick(13)]]).turn).toBe(0); // prettier-ignore
    expect(playAll(duel, [[0, tick(14)]]).turn).toBe(1);
  });

  it("refuses a move out of turn, but lets either resign", () => {
    const duel = shared(puzzle);
    const state = duel.start(1);
    expect(duel.play(state, 1, tap(0, 0))).toEqual({ ok: false, reason: "not-your-turn", state, events: [] });
    const over = playAll(duel, [[1, resign]]);
    expect([over.winner, duel.play(over, 0, resign).reason, duel.mayMove(over, 0)]).toEqual([0, "game-over", false]);
  });

  it("knows no third player, even once it is over", () => {
    const duel = shared(puzzle);
    for (const state of [duel.start(1), playAll(duel, [[1, resign]])]) {
      expect(() => duel.mayMove(state, 2)).toThrow(/player must be 0 or 1/);
    }
  });
});

describe("with own boards", () => {
  const chain = wellLevel("pairs", "AB/AB/AB...C", { pieces: ["B/A"] });
  const quiet = { preset: "pairs", pieces: ["A/B", "C/D", "A/B"] };

  it("sends a garbage for 70 points, cancels first, and carries the rest", () => {
    const duel = own(chain);
    expect(playAll(duel, inTurn(drop(0))).pending).toEqual([0, 5]);
    expect(playAll(duel, inTurn(drop(0)), withPending(duel, [3, 0])).pending).toEqual([0, 2]);
    expect(playAll(duel, inTurn(drop(0)), withPending(duel, [9, 0])).pending).toEqual([4, 0]);
    const fours = own(wellLevel("pairs", "AA.BBC", { pieces: ["A/A", "B/B"] }));
    expect(playAll(fours, inTurn(drop(0), drop(5))).pending).toEqual([0, 0]);
    expect(playAll(fours, inTurn(drop(0), drop(5), drop(3))).pending).toEqual([0, 1]);
  });

  it("adds 30 to the clearing after one that emptied the well", () => {
    const duel = own(wellLevel("pairs", "AA", { pieces: ["A/A", "B/B", "B/B"] }));
    expect(playAll(duel, inTurn(drop(0), drop(5), drop(0), drop(4))).pending).toEqual([0, 0]);
    expect(playAll(duel, inTurn(drop(0), drop(5), drop(0), drop(4), drop(0))).pending).toEqual([0, 31]);
  });

  it("drops whole rows first, the rest in different columns, and 30 at most", () => {
    const duel = own(quiet);
    const heights = (count) => {
      const state = playAll(duel, inTurn(drop(0)), withPending(duel, [count, 0]));
      const cells = garbageIn(state.games[0]);
      return [
        [0, 1, 2, 3, 4, 5].map((col) => cells.filter(({ at }) => at.col === col).length).sort(),
        state.pending[0],
      ];
    };
    expect(heights(8)).toEqual([[1, 1, 1, 1, 2, 2], 0]);
    expect(heights(41)).toEqual([[5, 5, 5, 5, 5, 5], 11]);
  });

  it("loses what does not fit above hidden rows, and otherwise ends the game", () => {
    const bury = (level) => playAll(own(level), inTurn(drop(5)), withPending(own(level), [12, 0])).games[0];
    const tower = [..."CDCDCDCDCDCD"].join("/");
    const survivor = bury(wellLevel("pairs", tower, quiet));
    expect([survivor.status, garbageIn(survivor).length]).toEqual(["playing", 11]);
    expect(bury(wellLevel("pairs", tower, { ...quiet, hiddenRows: 0 })).reason).toBe("stuck");
    expect(bury(wellLevel("pairs", tower.slice(2).replace(/\w/g, "..$&"), quiet)).reason).toBe("stuck");
  });

  it("lets garbage rest on a virus", () => {
    const duel = own(wellLevel("capsules", "a//", { pieces: ["AB"], rules: 1 }));
    const [state] = playAll(duel, inTurn(drop(6)), withPending(duel, [8, 0])).games;
    expect(stackOf({ state })).toBe("*/A/......**/.*****AB");
  });

  it("has a player who is a drop ahead wait, and gives the other a last drop", () => {
    const duel = own(wellLevel("capsules", "a/a/a", { pieces: ["AA"], goals: [{ kind: "virus" }] }));
    const ahead = playAll(duel, inTurn(drop(0)));
    expect([ahead.status, duel.play(ahead, 0, drop(0)).reason]).toEqual(["playing", "not-your-turn"]);
    expect(playAll(duel, [[1, drop(5)]], ahead)).toMatchObject({ status: "over", winner: 0 });
    expect(playAll(duel, [[1, drop(0)]], ahead)).toMatchObject({ status: "over", winner: null });
    expect(playAll(duel, [[0, resign]], ahead).winner).toBe(1);
  });

  it("with a clock has no one wait, and drops garbage between the landings of one long tick", () => {
    const duel = own({ ...quiet, clock: { fallTicks: 1, sweepTicks: 0 } });
    const start = withPending(duel, [33, 0]);
    const once = playAll(duel, [[0, tick(22)]], start);
    expect(once).toEqual(playAll(duel, Array(22).fill([0, tick(1)]), start));
    expect([once.games[0].movesPlayed, garbageIn(once.games[0]).length]).toEqual([2, 33]);
    expect(playAll(duel, [[0, tick(3600)]], start)).toMatchObject({ status: "over", winner: 1 });
  });

  it("takes a lean game", () => {
    const duel = createDuel(defineGame(pairs), { boards: "own" });
    expect(duel.start(1)).toEqual(own({ preset: "pairs" }).start(1));
  });
});

describe("a wrong call", () => {
  const duel = own({ preset: "pairs" });
  const state = playAll(duel, inTurn(drop(0), drop(1)));

  it.each([
    ["bad-level", () => shared({ preset: "matchThree" })],
    ["bad-level", () => own({ preset: "quadDrop" })],
    ["bad-level", () => own({ preset: "sameGame" })],
    ["bad-argument", () => createDuel(duel.game, { boards: "two" })],
    ["bad-argument", () => createDuel(duel.game)],
    ["bad-argument", () => createDuel({}, { boards: "own" })],
    ["bad-argument", () => duel.start(null)],
    ["bad-argument", () => duel.play(state, 2, drop(0))],
    ["bad-argument", () => duel.play(state, "0", drop(0))],
    ["bad-argument", () => duel.play(state.games[0], 0, drop(0))],
    ["bad-state", () => duel.play(duel.view(state), 0, drop(0))],
    ["bad-state", () => shared({ preset: "pairs" }).play(state, 0, drop(0))],
    ["bad-state", () => own({ ...duel.game.level, clock: { fallTicks: 5, sweepTicks: 0 } }).play(state, 0, tick(1))],
    ["illegal-move", () => recordDuel(duel, 1, [{ player: 2, move: drop(0) }])],
    ["bad-argument", () => playDuel(duel, { bots: ["greedy"], seed: 1 })],
    ["illegal-move", () => playDuel(duel, { bots: ["greedy", () => drop(99)], seed: 1 })],
  ])("is %s (%#)", (code, call) => {
    expect(thrownBy(call).code).toBe(code);
  });

  it.each([null, 7, {}, { type: "tick" }, { type: "drop", col: "0" }])("gets an answer for the move %j", (move) => {
    expect(duel.play(state, 0, move)).toMatchObject({ ok: false, reason: "bad-move" });
  });

  it.each([
    { format: 4 },
    { colors: [[0], []] },
    { games: [state.games[0]] },
    { games: [state.games[0], { ...state.games[1], piece: at(0, 9) }] },
    { scores: [5, 0] },
    { pending: [-1, 0] },
    { pending: [0] },
    { carried: [70, 0] },
    { turn: 0 },
    { status: "over" },
    { winner: 1 },
    { rng: undefined },
    { extra: 1 },
  ])("is bad-state for a save with the damage %#", (damage) => {
    expect(thrownBy(() => duel.restore(throughJson({ ...state, ...damage }))).code).toBe("bad-state");
  });
});

describe.each([
  ["shared", { preset: "saga", moves: 12 }],
  ["own", { preset: "pairs" }],
  ["own", { preset: "capsules", clock: { fallTicks: 30, sweepTicks: 0 } }],
  ["own", { preset: "columns" }],
])("a duel of bots on %s boards, in %j", (boards, level) => {
  const duel = createDuel(createGame(level), { boards });
  const { moves, state } = playDuel(duel, { bots: ["random", "greedy"], seed: "final" });
  const replay = throughJson(recordDuel(duel, "final", moves));

  it("is played to its end, and verifies", () => {
    expect(playAll(duel, moves.map(({ player, move }) => [player, move]), duel.start("final"))).toEqual(state); // prettier-ignore
    expect(verifyDuel(duel, "final", replay, { requireEnded: true })).toEqual({ ok: true, state });
  });

  it("is refused if its record is changed", () => {
    const reasonFor = (change, options?) => verifyDuel(duel, "final", { ...replay, ...change }, options).reason;
    expect([
      reasonFor({ moves: 5 }),
      reasonFor({ format: 4 }),
      reasonFor({}, { maxMoves: 3 }),
      reasonFor({ boards: boards === "own" ? "shared" : "own" }),
      reasonFor({ level: { ...replay.level, colors: 7 } }),
      reasonFor({ seed: "other" }),
      reasonFor({ moves: [null] }),
      reasonFor({ scores: [1, 2] }),
      reasonFor(recordDuel(duel, "final", moves.slice(0, 2)), { requireEnded: true }),
    ]).toEqual([
      ...["bad-replay", "newer-format", "too-large", "wrong-level", "wrong-level", "wrong-seed", "illegal-move"],
      ...["wrong-result", "unfinished"],
    ]);
  });

  it("is newer-format under newer rules", () => {
    const newer = { ...replay, level: { ...replay.level, rules: 99 } };
    expect(verifyDuel(duel, "final", newer).reason).toBe("newer-format");
  });

  it("needs no generator to choose a move", () => {
    const start = duel.start("final");
    const view = duel.view(start);
    expect(JSON.stringify(view)).not.toMatch(/rng|s0/);
    const options = { bot: "lookahead", seed: 1 };
    expect(duel.play(start, 0, duelMove(duel, view, 0, options)).ok).toBe(true);
    expect(duelMove(duel, view, 0, options)).toEqual(duelMove(duel, start, 0, options));
    expect(duelMove(duel, state, 0, options)).toBeUndefined();
  });
});
