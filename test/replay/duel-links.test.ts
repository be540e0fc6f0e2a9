import fc from "fast-check";
import { createGame } from "tilefall";
import { playDuel } from "tilefall/bots";
import { createDuel, recordDuel, verifyDuel } from "tilefall/duel";
import { decodeReplay, encodeReplay, verify } from "tilefall/replay";
import { expect, it } from "vitest";
import { checksum, Reader, Writer } from "../../src/replay/bytes.js";
import { clock, wells } from "../duel/support.js";
import { thrown, thrownBy, tick } from "../support/words.js";

const replayOf = (duel, start = {}) =>
  recordDuel(duel, "s", playDuel(duel, { bots: ["greedy", "random"], seed: "s", maxMoves: 20, ...start }).moves, start);
const timed = wells(
  { preset: "pairs", clock: { ...clock(30), lockTicks: 20 }, pace: true },
  { minChain: 2, marginTicks: 0, delayTicks: 60 },
);
const replay = replayOf(timed);
const link = encodeReplay(replay);
const sealed = (payload) => `tf3.${payload}.${checksum(`tf3.${payload}`)}`;

it.each([
  ["two wells", wells({ preset: "pairs" }), {}],
  ["every option", timed, {}],
  [
    "a shared board",
    createDuel(createGame({ preset: "saga", moves: 20 }), { boards: "shared" }),
    { specials: ["bomb"] },
  ],
])("gives back a duel with %s", (_, duel, start) => {
  const own = { ...replayOf(duel, start), names: ["Ann", "Bo"] };
  const text = encodeReplay(own);
  expect(text).toMatch(/^tf3\.[\w-]{1,500}\.[0-9a-f]{8}$/);
  expect(decodeReplay(text)).toStrictEqual(own);
  expect(verifyDuel(duel, "s", decodeReplay(text), start).ok).toBe(true);
  expect(verify(duel.game, "s", decodeReplay(text)).reason).toBe("bad-replay");
});

it("gives back any order of players, and every move of a falling piece", () => {
  const move = fc.constantFrom(
    tick(1),
    tick(3600),
    { type: "lower" },
    { type: "spin", direction: "half" },
    { type: "resign" },
  );
  const property = fc.property(fc.array(fc.record({ player: fc.nat(1), move }), { size: "large" }), (moves) => {
    expect(decodeReplay(encodeReplay({ ...replay, moves })).moves).toEqual(moves);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

it.each([
  [{ moves: [{ player: 2, move: tick(1) }] }, "bad-replay", /moves\[0\] is not a \{ player, move \}/],
  [{ moves: [tick(1)] }, "bad-replay", /moves\[0\]/],
  [{ scores: 3 }, "bad-replay", /replay\.scores must be a list/],
  [{ delayTicks: "60" }, "bad-replay", /replay\.delayTicks must be a number/],
  [{ moves: Array(100_001) }, "too-large", /100000 moves/],
])("refuses to write what is no duel's replay (%#)", (change, code, message) => {
  expect(() => encodeReplay({ ...replay, ...change })).toThrow(thrown(code, message));
});

it("refuses a link that is cut off, and a run that is longer than it may be", () => {
  expect(() => decodeReplay(link.slice(0, -12))).toThrow(thrown("bad-replay", /cut off/));
  const withRun = (written) => {
    const writer = new Writer();
    writer.string(new Reader(link.split(".")[1]).string());
    writer.number(0xfffffff);
    // The code of a tick.
    for (let count = 0; count < written; count++) writer.number(19);
    return sealed(writer.finish());
  };
  expect(thrownBy(() => decodeReplay(withRun(5))).code).toBe("bad-replay");
  expect(thrownBy(() => decodeReplay(withRun(200_000))).code).toBe("too-large");
});

it("answers any damage under a good checksum with a coded error, or with a replay that can be judged", () => {
  const payload = link.split(".")[1];
  const edit = fc.tuple(fc.nat(payload.length), fc.nat(4), fc.stringMatching(/^[\w-]{0,4}$/));
  const outcomes = new Set();
  const property = fc.property(edit, ([at, cut, text]) => {
    let read;
    try {
      read = decodeReplay(sealed(payload.slice(0, at) + text + payload.slice(at + cut)));
    } catch (error) {
      outcomes.add(error.code);
      return;
    }
    outcomes.add("read");
    expect(decodeReplay(encodeReplay(read))).toEqual(read);
    expect(verifyDuel(timed, "s", read).reason).not.toBe("game-error");
  });
  fc.assert(property, { seed: 1, numRuns: 1500 });
  expect(outcomes).toEqual(new Set(["bad-replay", "read"]));
});
