import { createGame } from "tilefall";
import { decodeReplay, encodeReplay, record, verify } from "tilefall/replay";
import { expect, it } from "vitest";
import { thrownBy } from "../support/words.js";
import { game, replay } from "./support.js";

it("calls a replay under newer rules newer-format, also from a link", () => {
  const newer = { ...replay, level: { ...replay.level, rules: 99, later: true } };
  for (const claim of [newer, decodeReplay(encodeReplay(newer))]) {
    expect(verify(game, "daily", claim).reason).toBe("newer-format");
  }
});

it("records no more than verify takes, unless both are told", () => {
  const idle = createGame({ preset: "matchThree", board: { width: 4, height: 4 } }, [
    { name: "idle", moves: { wait: { make: () => undefined } } },
  ]);
  const moves = Array(100_001).fill({ type: "custom", name: "wait" });
  const options = { maxMoves: moves.length };
  expect(thrownBy(() => record(idle, 1, moves))).toMatchObject({
    code: "too-large",
    message: expect.stringMatching(/maxMoves/),
  });
  expect(verify(idle, 1, record(idle, 1, moves, options), options).ok).toBe(true);
});

it("refuses a level of junk fields and junk entries", () => {
  const junk = Object.fromEntries(Array.from({ length: 20_000 }, (_, n) => [`_${n}`, 0]));
  const level = { preset: "saga", portals: Array(1000).fill({}), ...junk };
  expect(verify(game, "daily", { ...replay, level }).reason).toBe("wrong-level");
  expect(thrownBy(() => createGame(level)).problems.length).toBeLessThan(1200);
});

/** A long list of small objects, which counts how many of them are looked into. */
function watchedJunk() {
  const junk = { reads: 0, list: [] };
  const item = new Proxy({ 1000: 0 }, { ownKeys: (target) => (junk.reads++, Reflect.ownKeys(target)) });
  junk.list = Array(50_000).fill(item);
  return junk;
}

it.each([
  ["meta", undefined],
  ["goals", "wrong-level"],
  ["junk", "wrong-level"],
])("does not copy a huge %s from a replay's level", (field, reason) => {
  const junk = watchedJunk();
  expect(verify(game, "daily", { ...replay, level: { ...replay.level, [field]: junk.list } }).reason).toBe(reason);
  expect(junk.reads).toBe(0);
});

it("stops writing a link as soon as it is too long", () => {
  const long = { type: "custom", name: "note", data: "x".repeat(400_000) };
  expect(thrownBy(() => encodeReplay({ ...replay, moves: [long, long, "never read"] })).code).toBe("too-large");
});
