import fc from "fast-check";
import { createGame } from "tilefall";
import { record, verify } from "tilefall/replay";
import { arbPlaythrough } from "tilefall/testing";
import { describe, expect, it } from "vitest";
import { game, moves, states, tick, viaJson } from "./support.js";

describe("record", () => {
  it("holds the level, the seed, the moves and their result", () => {
    const { score, status } = states.at(-1);
    const expected = {
      format: 3,
      level: game.level,
      fingerprint: game.fingerprint,
      seed: "daily",
      moves,
      score,
      status,
    };
    expect(record(game, "daily", moves)).toStrictEqual(expected);
  });

  it("names the move that is rejected, and why", () => {
    const far = { type: "swap", from: { col: 0, row: 0 }, to: { col: 5, row: 5 } };
    const message = expect.stringMatching(/moves\[2\].*not-adjacent/);
    expect(() => record(game, "daily", [...moves.slice(0, 2), far])).toThrow(
      expect.objectContaining({ code: "illegal-move", message }),
    );
    expect(() => record(game, "daily", "swap")).toThrow(expect.objectContaining({ code: "bad-argument" }));
  });

  it("keeps clean copies, which later changes do not reach", () => {
    const boosters = { hammer: 1, shuffle: undefined };
    const move = { type: "booster", name: "hammer", at: { col: -0, row: 1, sprite: new Map() }, time: 17 };
    const replay = record(game, -0, [move], { boosters });
    move.at.row = boosters.hammer = 5;
    expect(replay).toStrictEqual(viaJson(replay));
    expect([replay.boosters, replay.moves]).toStrictEqual([
      { hammer: 1 },
      [{ type: "booster", name: "hammer", at: { col: 0, row: 1 } }],
    ]);
  });
});

describe("recording a game with a clock", () => {
  const slow = createGame({ preset: "sweep", clock: { fallTicks: 600, sweepTicks: 15 } });

  it("joins consecutive ticks", () => {
    const steer = { type: "steer", by: 1 };
    const played = [{ type: "tick" }, tick(4), steer, ...Array(4000).fill({ type: "tick" })];
    expect(record(slow, 1, played).moves).toEqual([tick(5), steer, tick(3600), tick(400)]);
  });

  it("never splits a tick, in whose first part the game may end", () => {
    expect(record(slow, 1, [tick(3000), tick(3000)]).moves).toEqual([tick(3000), tick(3000)]);
  });

  it("does not hide a tick made after the end", () => {
    const fast = createGame({ preset: "sweep", clock: { fallTicks: 1, sweepTicks: 600 } });
    expect(() => record(fast, 1, [tick(3000), tick(1)])).toThrow(/moves\[1\].*game-over/);
  });

  it("ends in the same state as the ticks one by one", () => {
    const sweep = createGame({ preset: "sweep" });
    const property = fc.property(arbPlaythrough(sweep, { maxMoves: 80 }), ({ seed, moves, state }) => {
      expect(verify(sweep, seed, record(sweep, seed, moves))).toEqual({ ok: true, state });
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });
});
