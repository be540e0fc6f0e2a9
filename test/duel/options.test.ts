import { createGame } from "tilefall";
import { duelMove, playDuel } from "tilefall/bots";
import { createDuel, recordDuel, verifyDuel } from "tilefall/duel";
import { describe, expect, it } from "vitest";
import { drop, thrown, throughJson, tick } from "../support/words.js";
import { after, clock, TWO_CHAIN, well, wells } from "./support.js";

const SLOW = { ...TWO_CHAIN, clock: clock(1e6) };
const wait = (player, ticks) =>
  Array.from({ length: Math.ceil(ticks / 3600) }, (_, n) => [player, tick(Math.min(3600, ticks - n * 3600))]);

describe("the options of a duel", () => {
  it.each([
    [SLOW, { minChain: 0 }, /minChain must be an integer from 1/],
    [SLOW, { minChain: "2" }, /minChain must be/],
    [SLOW, { marginTicks: -1 }, /marginTicks must be an integer from 0/],
    [SLOW, { marginTicks: null }, /marginTicks must be/],
    [SLOW, { delayTicks: 1 }, /delayTicks must be an integer from 2/],
    [SLOW, { delayTicks: 2.5 }, /delayTicks must be/],
    [SLOW, { delayTicks: Infinity }, /delayTicks must be/],
    [SLOW, { delayTick: 60 }, /Did you mean "delayTicks"/],
    [SLOW, { minchain: 2 }, /Did you mean "minChain"/],
    [SLOW, { boards: "shared", delayTicks: 60 }, /delayTicks needs boards: "own"/],
    [SLOW, { boards: "shared", minChain: 2 }, /minChain needs boards: "own"/],
    [{ ...TWO_CHAIN, pace: true }, { delayTicks: 60 }, /delayTicks needs a level with a clock/],
    [TWO_CHAIN, { marginTicks: 60 }, /marginTicks needs a level in which time passes/],
    [{ preset: "capsules", clock: clock(30) }, { marginTicks: 60 }, /marginTicks does not go with .*capsule/],
    [{ preset: "pairs", clock: { fallTicks: 30, sweepTicks: 9 } }, { minChain: 2 }, /minChain .* sweep line/],
  ])("are bad-argument where they are wrong (%#)", (level, options, message) => {
    expect(() => wells(level, options)).toThrow(thrown("bad-argument", message));
  });

  const options = { minChain: 2, marginTicks: 0, delayTicks: 60 };
  const duel = wells(SLOW, options);
  const replay = throughJson(recordDuel(duel, 1, [{ player: 0, move: drop(0) }]));

  it("are on the duel and in its replay, which makes the same duel again", () => {
    expect(duel).toMatchObject(options);
    expect(replay).toMatchObject(options);
    expect(verifyDuel(createDuel(createGame(replay.level), replay), 1, replay).ok).toBe(true);
    expect(Object.keys(recordDuel(wells(SLOW), 1, []))).not.toContain("minChain");
  });

  it.each(Object.keys(options))("make a replay wrong-level if %s differs", (name) => {
    expect(verifyDuel(duel, 1, { ...replay, [name]: 7 }).reason).toBe("wrong-level");
    expect(verifyDuel(duel, 1, { ...replay, [name]: undefined }).reason).toBe("wrong-level");
    expect(verifyDuel(wells(SLOW, { ...options, [name]: undefined }), 1, replay).reason).toBe("wrong-level");
    expect(verifyDuel(duel, 1, { ...replay, [name]: {} }).reason).toBe("bad-replay");
  });

  it("take a least chain of 1 for none", () => {
    expect(verifyDuel(wells(SLOW), 1, recordDuel(wells(SLOW, { minChain: 1 }), 1, [])).ok).toBe(true);
  });

  it("keep the states of other duels out", () => {
    const others = [wells(SLOW), wells(SLOW, { marginTicks: 9 }), duel];
    for (const one of others) {
      for (const state of others.filter((other) => other !== one).map((other) => other.start(1))) {
        expect(() => one.play(state, 0, tick(1))).toThrow(thrown("bad-state", /./));
        expect(() => one.restore(state)).toThrow(thrown("bad-state", /./));
      }
    }
  });
});

describe("minChain", () => {
  function chained(level, minChain, from = {}, move = drop(0)) {
    const duel = wells(level, { minChain });
    let state = after(duel, { ...duel.start(0), ...from }, [0, move]);
    while (state.games[0].isMoving) state = duel.restore(throughJson(after(duel, state, [0, tick(7)])));
    return state;
  }

  it.each([false, true])("lets a chain of that length send, and no shorter one (pace: %s)", (pace) => {
    expect(chained({ ...TWO_CHAIN, pace }, 2)).toMatchObject({ pending: [0, 5], carried: [10, 0] });
    expect(chained({ ...TWO_CHAIN, pace }, 3)).toMatchObject({ scores: [360, 0], pending: [0, 0], carried: [0, 0] });
  });

  it("keeps a short chain from canceling", () => {
    expect(chained(TWO_CHAIN, 2, { pending: [3, 0] }).pending).toEqual([0, 2]);
    expect(chained(TWO_CHAIN, 3, { pending: [3, 0] }).pending).toEqual([3, 0]);
  });

  it("keeps the bonus for an empty well for a chain that is long enough", () => {
    expect(chained({ ...TWO_CHAIN, board: well("AB....", "AB....", "AB....") }, 3).earned).toEqual([30, 0]);
    expect(chained(TWO_CHAIN, 3, { earned: [30, 0] })).toMatchObject({ pending: [0, 0], earned: [30, 0] });
    expect(chained(TWO_CHAIN, 2, { earned: [30, 0] })).toMatchObject({ pending: [0, 35], earned: [0, 0] });
  });

  it("counts the waves of capsules, and not their lines", () => {
    const duel = (minChain) => wells({ preset: "capsules", colors: 3, clock: clock(30) }, { minChain });
    const [any, picky] = [duel(1), duel(2)];
    const sent = new Map();
    for (let seed = 0; sent.size < 2 && seed < 50; seed++) {
      for (let state = any.start(seed); state.status === "playing"; state = { ...state, pending: [0, 0] }) {
        const move = duelMove(any, state, 0, { bot: "greedy", seed });
        const turn = any.play(state, 0, move);
        const waves = new Set(turn.events.filter(({ type }) => type === "matched").map(({ wave }) => wave));
        if (turn.state.pending[1] > 0) sent.set(waves.size > 1, picky.play(state, 0, move).state.pending[1] > 0);
        ({ state } = turn);
      }
    }
    expect(Object.fromEntries(sent)).toEqual({ true: true, false: false });
  });

  it("keeps a bot from answering with a chain that would cancel nothing", () => {
    const level = { ...TWO_CHAIN, board: well("AB....", "AB....", "AB...C") };
    const answer = (minChain, pending) => {
      const duel = wells(level, { minChain });
      const state = { ...duel.start(0), pending: [pending, 0] };
      return after(duel, state, [0, duelMove(duel, state, 0, { bot: "lookahead", seed: 1 })]).scores[0];
    };
    expect([answer(2, 0), answer(2, 6), answer(3, 6)]).toEqual([0, 360, 0]);
  });
});

describe("marginTicks", () => {
  const duel = wells(SLOW, { marginTicks: 1000 });

  it.each([
    [999, 70],
    [1000, 52],
    [1959, 52],
    [1960, 35],
    [2920, 26],
    [10_599, 2],
    [10_600, 1],
    [50_000, 1],
  ])("makes a garbage on tick %i of %i points", (ticks, price) => {
    const { pending, carried } = after(duel, duel.start(0), ...wait(0, ticks), [0, drop(0)]);
    expect([pending[1], carried[0]]).toEqual([Math.floor(360 / price), 360 % price]);
  });

  it("goes by the sender's own clock, which a view shows", () => {
    const state = after(duel, duel.start(0), [1, tick(3000)], [0, drop(0)]);
    expect(duel.view(state)).toMatchObject({ clocks: [0, 3000], pending: [0, 5] });
  });

  it("sends no carried points with a tick", () => {
    const state = after(duel, { ...duel.start(0), carried: [69, 0] }, [0, tick(3000)], [0, tick(1)]);
    expect(state).toMatchObject({ pending: [0, 0], carried: [69, 0] });
  });

  it("still has a replay join its ticks", () => {
    const frames = Array.from({ length: 3000 }, (_, n) => ({ player: n % 2, move: tick(1) }));
    expect(recordDuel(duel, 1, frames).moves).toHaveLength(2);
  });
});

it.each(["blocks", "bubbles"])("%s is played on a shared board, and refused on two", (preset) => {
  const game = createGame({ preset, moves: 6 });
  const { state } = playDuel(createDuel(game, { boards: "shared" }), { bots: ["greedy", "random"], seed: 1 });
  expect([state.status, state.scores[0] + state.scores[1]]).toEqual(["over", state.games[0].score]);
  expect(() => createDuel(game, { boards: "own" })).toThrow(
    expect.objectContaining({ code: "bad-level", message: expect.stringMatching(/has no well for garbage/) }),
  );
});
