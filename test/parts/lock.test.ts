import { createGame } from "tilefall";
import { playDuel } from "tilefall/bots";
import { createDuel } from "tilefall/duel";
import { decodeReplay, encodeReplay, record, verify } from "tilefall/replay";
import { checkGame } from "tilefall/testing";
import { describe, expect, it } from "vitest";
import { chanceOf } from "../support/chance.js";
import { lower, spin, steer, well } from "../support/wells.js";
import { drop, hammer, sum, thrown, throughJson, tick } from "../support/words.js";

const clock = { fallTicks: 2, sweepTicks: 0, lockTicks: 20 };
const times = (count, ...moves) => Array(count).fill(moves).flat();
const pairs = (stack = "", change = {}, fields = {}) =>
  well("pairs", stack, { pieces: ["A/B"], clock: { ...clock, ...change }, ...fields });

/** The ticks until the piece lands if it is left alone after these moves. */
function ticksLeft({ game, play }, ...moves) {
  let { state } = play(...moves);
  expect(game.restore(throughJson(state))).toEqual(state);
  let ticks = 0;
  for (; state.movesPlayed === 0; ticks++) ({ state } = game.play(state, tick(1)));
  return ticks;
}

describe("a piece with a lock delay", () => {
  it.each([1, 20])("lands %i ticks after it has reached the ground", (lockTicks) => {
    expect(ticksLeft(pairs("", { lockTicks }))).toBe(26 + lockTicks);
  });

  it("has all of that time after a soft drop, and gets no more from one that is blocked", () => {
    const scene = pairs("", { fallTicks: 50 });
    expect(ticksLeft(scene, tick(49), ...times(13, lower))).toBe(20);
    expect(scene.game.play(scene.play(tick(49), ...times(13, lower), tick(5)).state, lower).reason).toBe("blocked");
  });

  it("counts from its entry if it cannot fall from there", () => {
    const full = Array.from("CDCDCDCDCDCDC", (sign) => `..${sign}`).join("/");
    expect(ticksLeft(well("columns", full, { clock }))).toBe(20);
  });

  it.each([steer(1), spin(), spin("half")])("starts the count again on %j", (move) => {
    expect(ticksLeft(pairs(), tick(26 + 15), move)).toBe(20);
  });

  it("does so 8 times, whatever was done in the air, and so does the next piece", () => {
    const scene = pairs();
    const nudges = times(4, tick(15), steer(1), tick(15), steer(-1));
    const spent = [...times(10, steer(1), steer(-1)), tick(26), ...nudges];
    expect([ticksLeft(scene, ...spent), ticksLeft(scene, ...spent, tick(15), steer(1))]).toEqual([20, 5]);
    expect(scene.play(...spent, tick(20)).state.clock.lock).toEqual(scene.state.clock.lock);
  });

  it("begins its count when it is steered onto a ledge, and falls on when it is steered off", () => {
    const scene = pairs("...C/...D", { fallTicks: 10 });
    const onLedge = [tick(110 + 7), steer(1)];
    expect([ticksLeft(scene, ...onLedge), ticksLeft(scene, ...onLedge, tick(9), steer(1))]).toEqual([20, 3 + 10 + 20]);
  });

  it("gains no time by sliding off a ledge and back, once its restarts are spent", () => {
    const scene = pairs("..C/..D");
    const slides = (count) => times(count, steer(1), steer(-1));
    expect(ticksLeft(scene, tick(22), ...slides(8), tick(15), ...slides(3))).toBe(5);
    expect(ticksLeft(scene, tick(22), ...slides(8), tick(15), steer(1))).toBe(4 + 20);
  });

  it("falls on when a booster or the sweep line takes its support", () => {
    expect(ticksLeft(pairs("..C"), tick(24 + 15), hammer(2, 14))).toBe(2 + 20);
    const swept = well("sweep", "....AA/....AA", { pieces: ["AB/BA"], clock: { ...clock, sweepTicks: 4 } });
    expect([swept.play(tick(23)).state.piece.row, ticksLeft(swept)]).toEqual([4, 24 + 4 + 20]);
  });

  it.each(["pairs", "capsules", "columns"])("of %s cannot be kept in the air by any handling", (preset) => {
    const { game, state: dealt } = well(preset, "C.C/A.B", { clock: { ...clock, fallTicks: 3, lockTicks: 4 } });
    const handlings = [steer(-1), steer(1), spin(), spin("ccw"), spin("half")];
    for (let seed = 0; seed < 10; seed++) {
      const { pick } = chanceOf(seed);
      let [state, ticks] = [dealt, 0];
      for (; state.movesPlayed === 0 && ticks < 1000; ticks++) {
        // Of some tries, the player keeps the one that leaves the piece highest, and with the most time.
        const tries = times(8, state).map((from) =>
          times(3, 0).reduce((at) => game.play(at, pick(handlings)).state, from),
        );
        const [best] = tries.sort((a, b) => a.piece.row - b.piece.row || b.clock.fallIn - a.clock.fallIn);
        ({ state } = game.play(best, tick(1)));
      }
      // Each row and each lift gives a fall and a count, and each restart a count.
      expect(ticks).toBeLessThanOrEqual((dealt.board.height + 8) * (3 + 4) + 8 * 4);
    }
  });
});

it("without lockTicks, nothing starts a piece's count again", () => {
  const scene = pairs("", { fallTicks: 20, lockTicks: undefined });
  expect(ticksLeft(scene, tick(15), ...times(13, lower), steer(1), spin())).toBe(5);
  expect(Object.keys(scene.state.clock)).toEqual(["fallIn", "sweepIn", "collected", "squares", "removed"]);
});

describe("speeds", () => {
  const speeds = [
    { after: 4, fallTicks: 5 },
    { after: 8, fallTicks: 50 },
  ];
  const fields = { pieces: times(4, "A/A") };

  it.each([false, true])("set fallTicks as pieces are cleared, with a pace of %s", (pace) => {
    const { game, state: dealt } = pairs("", { fallTicks: 30, speeds }, { ...fields, pace });
    let state = dealt;
    const counts = times(4, drop(0)).map((move) => {
      ({ state } = game.play(state, move));
      while (state.isMoving) ({ state } = game.play(state, tick(1)));
      expect(game.restore(state)).toEqual(state);
      return [state.clock.cleared, state.clock.fallIn];
    });
    expect(counts.join(" ")).toBe("0,30 4,5 4,5 8,50");
  });

  it("count what the sweep line removes, and change the next row of a piece in the air", () => {
    const { play } = well("sweep", "AA/AA", { clock: { fallTicks: 10, sweepTicks: 1, speeds } });
    expect([9, 10, 15].map((count) => play(tick(count)).state.piece.row)).toEqual([0, 1, 2]);
  });

  it.each([
    [{ lockTicks: 0 }, /clock\.lockTicks must be a whole number from 1/],
    [{ speeds: [{ after: 4 }] }, /clock\.speeds\[0\]\.fallTicks is missing/],
    [{ speeds: [{ after: -1, fallTicks: 1 }] }, /clock\.speeds\[0\]\.after must be a whole number/],
    [{ speeds: speeds.toReversed() }, /clock\.speeds\[1\]\.after must be more than the one before/],
    [{ speeds: [speeds[0], speeds[0]] }, /clock\.speeds\[1\]\.after must be more/],
  ])("are refused in the clock %j", (change, message) => {
    expect(() => pairs("", change)).toThrow(thrown("bad-level", message));
  });
});

describe("a game with a lock delay and speeds", () => {
  const level = { preset: "pairs", colors: 2, clock: { ...clock, speeds: [{ after: 4, fallTicks: 1 }] } };
  const game = createGame(level);

  it.each([{}, { pace: true }, { time: 200 }, { clock: { ...level.clock, sweepTicks: 3 } }])(
    "keeps every promise with %j",
    (fields) => expect(() => checkGame(createGame({ ...level, ...fields }), { runs: 4, seed: 1 })).not.toThrow(),
  );

  it.each(["own", "shared"])("is a duel on %s boards, in which bots lose no piece to the clock", (boards) => {
    const duel = createDuel(game, { boards });
    const { moves, state } = playDuel(duel, { bots: ["greedy", "greedy"], seed: 1, maxMoves: 20 });
    const landed = sum(state.games.map(({ movesPlayed }) => movesPlayed));
    expect([moves.filter(({ move }) => move.type === "drop").length, landed > 10]).toEqual([landed, true]);
    expect(duel.restore(throughJson(state))).toEqual(state);
  });

  it("keeps the turn on a shared board until the piece has landed", () => {
    const duel = createDuel(game, { boards: "shared" });
    const moves = [...times(13, lower), spin("half"), tick(19)];
    const state = moves.reduce((now, move) => duel.play(now, 0, move).state, duel.start(0));
    expect([state.turn, duel.play(state, 1, lower).reason]).toEqual([0, "not-your-turn"]);
    expect(duel.play(state, 0, tick(1)).state.turn).toBe(1);
  });

  it("goes into a link, which another clock does not verify", () => {
    const replay = decodeReplay(encodeReplay(record(game, 0, [lower, spin("half"), tick(200)])));
    const other = createGame({ ...level, clock });
    expect([verify(game, 0, replay).ok, verify(other, 0, replay).reason]).toEqual([true, "wrong-level"]);
  });

  it.each([
    { fallIn: 21 },
    { fallIn: 0 },
    { cleared: undefined },
    { lock: undefined },
    { lock: { isGrounded: false, paused: 0, restarts: 0 } },
    { lock: { isGrounded: false, paused: 20, restarts: 9 } },
  ])("does not open a save whose clock has %o", (change) => {
    const state = game.start(0);
    expect(() => game.restore({ ...state, clock: { ...state.clock, ...change } })).toThrow(
      thrown("bad-state", /clock/),
    );
  });

  it("opens a save whose time ran out just as its piece was due", () => {
    const timed = createGame({ ...level, time: 2 });
    const { state } = timed.play(timed.start(0), tick(2));
    expect([state.reason, timed.restore(state)]).toEqual(["out-of-time", state]);
  });
});
