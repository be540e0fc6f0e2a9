import fc from "fast-check";
import { createGame } from "tilefall";
import { createDuel, recordDuel, verifyDuel } from "tilefall/duel";
import { expect, it } from "vitest";
import { drop, thrownBy, tick } from "../support/words.js";

const clock = { fallTicks: 3, sweepTicks: 0 };
const duelOf = (boards, fields = {}) =>
  createDuel(createGame({ preset: "pairs", colors: 3, board: { width: 4, height: 9 }, clock, ...fields }), { boards });

it("stores the frames of two wells as a move for each", () => {
  const duel = duelOf("own", { clock: { fallTicks: 600, sweepTicks: 0 } });
  const frames = Array.from({ length: 2000 }, (_, n) => ({ player: n % 2, move: tick(1) }));
  expect(recordDuel(duel, 1, frames).moves).toEqual([0, 1].map((player) => ({ player, move: tick(1000) })));
});

it.each(["own", "shared"])("leads to the same duel as the moves that were sent, with %s boards", (boards) => {
  const duel = duelOf(boards);
  const moves = fc.constantFrom(tick(1), tick(2), tick(7), tick(7), drop(0), drop(3), { type: "steer", by: 1 });
  const entries = fc.array(fc.record({ player: fc.nat(1), move: moves }), { minLength: 100, maxLength: 150 });
  let saved = 0;
  const property = fc.property(entries, fc.nat(), (sent, seed) => {
    let state = duel.start(seed);
    const accepted = sent.filter(({ player, move }) => {
      const turn = duel.play(state, player, move);
      state = turn.state;
      return turn.ok;
    });
    const replay = recordDuel(duel, seed, accepted);
    saved += accepted.length - replay.moves.length;
    expect(verifyDuel(duel, seed, replay)).toEqual({ ok: true, state });
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
  expect(saved).toBeGreaterThan(40);
});

it("does not move a tick back to before its player had to wait", () => {
  const duel = duelOf("own", { clock: null, pace: true, time: 500 });
  const sent = [
    { player: 0, move: drop(0) },
    { player: 0, move: tick(100) },
    { player: 1, move: drop(0) },
    { player: 0, move: tick(7) },
  ];
  const state = sent.reduce((before, { player, move }) => duel.play(before, player, move).state, duel.start(1));
  expect(verifyDuel(duel, 1, recordDuel(duel, 1, sent))).toEqual({ ok: true, state });
});

it("refuses to record more moves than would be verified", () => {
  const duel = duelOf("own");
  const steers = Array.from({ length: 100_001 }, (_, n) => ({
    player: 0,
    move: { type: "steer", by: n % 2 ? 1 : -1 },
  }));
  expect(thrownBy(() => recordDuel(duel, 1, steers)).code).toBe("too-large");
});
