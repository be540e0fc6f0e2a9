import { createGame, createRng, nextFloat } from "tilefall";
import { playGame, simulate } from "tilefall/bots";
import { verify } from "tilefall/replay";
import { describe, expect, it } from "vitest";
import { thrown } from "../support/words.js";

const game = createGame({ preset: "saga", moves: 3, goals: [{ color: 0, count: 99 }] });
const run = (bot, on = game, options) => simulate(on, { bot, games: 3, seed: "own", ...options });

describe("a user's bot", () => {
  it("sees the state without its generator, and cannot change it", () => {
    const seen = [];
    playGame(game, { seed: 7, bot: (state) => (seen.push(state), game.hint(state)) });
    const { rng, ...visible } = game.start(7);
    expect(seen[0]).toStrictEqual(visible);
    expect(() => (seen[0].goals[0].left = 0)).toThrow(TypeError);
  });

  it("has a seeded generator that is not the game's", () => {
    const draws = (seed) => {
      const drawn = [];
      playGame(game, { seed, bot: (state, random) => (drawn.push(random()), game.hint(state)) });
      return drawn;
    };
    let rng = createRng(7);
    const stream = Array.from({ length: 2000 }, () => ([, rng] = nextFloat(rng))[0]);
    expect(draws(7)).toEqual(draws(7));
    expect(draws(7)).not.toEqual(draws(8));
    expect(draws(7).filter((float) => float >= 0 && float < 1 && !stream.includes(float))).toHaveLength(3);
  });

  it("gets samples that are the games it played, even if it never plays the same way twice", () => {
    let calls = 0;
    const { samples, scorePercentiles } = run((state) => game.legalMoves(state).at(-(calls++ % 2)));
    expect(samples.map((sample) => verify(game, sample.seed, sample).state.score)).toEqual([
      scorePercentiles[100],
      scorePercentiles[0],
    ]);
  });

  it("may use boosters, which are not counted as moves", () => {
    const boosters = { hammer: 1, extraMoves: 1 };
    const bot = (state) => {
      if (state.boosters.hammer) return { type: "booster", name: "hammer", at: { col: 0, row: 0 } };
      return state.status === "outOfMoves" ? { type: "booster", name: "extraMoves" } : game.hint(state);
    };
    const { totalMoves, samples } = run(bot, game, { boosters });
    expect(totalMoves).toBe(3 * 8);
    expect(verify(game, samples[0].seed, samples[0], { boosters }).ok).toBe(true);
  });

  it("may only watch the clock, and its ticks are joined", () => {
    const sweep = createGame({ preset: "sweep", clock: { fallTicks: 2, sweepTicks: 1 } });
    const { totalMoves, samples } = run(() => ({ type: "tick" }), sweep, { maxMoves: 2 });
    expect([totalMoves, samples[0].moves.length]).toEqual([6, 1]);
  });

  it.each([
    [() => ({ type: "tap", at: { col: 0, row: 0 } }), "illegal-move", /seed "own\/0".*"type":"tap".*bad-move/],
    [() => undefined, "illegal-move", /returned undefined/],
    [async (state) => game.hint(state), "illegal-move", /cannot be async/],
    [(state) => state.rng.s0, "bad-bot", /seed "own\/0".*the bot threw after 0 moves/],
  ])("is told what it did wrong: %#", (bot, code, message) => {
    expect(() => run(bot)).toThrow(thrown(code, message));
  });

  it("cannot spin for ever", () => {
    const spin = () => ({ type: "spin", direction: "cw" });
    expect(() => run(spin, createGame({ preset: "quadDrop" }))).toThrow(thrown("bad-bot", /none a board move/));
  });
});
