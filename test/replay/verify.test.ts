import fc from "fast-check";
import { createGame } from "tilefall";
import { record, verify } from "tilefall/replay";
import { describe, expect, it } from "vitest";
import { followHints, game, moves, replay, states } from "./support.js";

const check = (change, options?) => verify(game, "daily", { ...replay, ...change }, options);

describe("verify", () => {
  it("returns the state that play reaches", () => {
    expect(check({})).toStrictEqual({ ok: true, state: states.at(-1) });
  });

  it.each([
    ["bad-replay", { moves: { length: 0 } }],
    ["bad-replay", { format: 0 }],
    ["bad-replay", { format: "1" }],
    ["bad-replay", { level: "saga" }],
    ["bad-replay", { seed: ["daily"] }],
    ["bad-replay", { score: String(replay.score) }],
    ["newer-format", { format: 4, moves: "packed some other way" }],
    ["too-large", { moves: Array(100_001) }],
    ["wrong-level", { level: { ...replay.level, moves: 99 } }],
    ["wrong-level", { level: { ...replay.level, board: { width: 1e9, height: 1e9 } } }],
    ["wrong-level", { level: {} }],
    ["wrong-seed", { seed: "lucky" }],
    ["wrong-result", { score: replay.score + 20 }],
    ["wrong-result", { status: "won" }],
    ["wrong-result", { moves: moves.slice(0, -1) }],
  ])("answers %s (case %#)", (reason, change) => {
    expect(check(change)).toStrictEqual({ ok: false, reason });
  });

  it("gives the index of a move that is illegal, malformed or made after the end", () => {
    const illegal = (index) => ({ ok: false, reason: "illegal-move", index });
    expect(check({ moves: [...moves.slice(0, 3), { type: "tap", at: { col: 0, row: 0 } }] })).toEqual(illegal(3));
    expect(check({ moves: [null] })).toEqual(illegal(0));
    expect(check({ moves: [{ type: "resign" }, moves[0]] })).toEqual(illegal(1));
  });

  it("compares levels by their rules, and seeds by their game", () => {
    expect(check({ level: { $schema: "level.schema.json", name: "Mine", moves: 12, preset: "saga" } }).ok).toBe(true);
    expect(verify(game, "42", record(game, 42, [])).ok).toBe(true);
  });

  it("tells a level with a mechanic from one without", () => {
    const taxed = createGame({ preset: "saga", moves: 12 }, [
      { name: "tax", afterMove: (context) => context.score(-1) },
    ]);
    const own = record(taxed, "daily", moves.slice(0, 1));
    expect([verify(taxed, "daily", own).ok, verify(taxed, "daily", replay).reason, check(own).reason]).toEqual([
      true,
      "wrong-level",
      "wrong-level",
    ]);
  });

  it("plays with the server's boosters, whatever the replay claims", () => {
    const shuffle = { type: "booster", name: "shuffle" };
    const boosted = record(game, "daily", [shuffle, shuffle], { boosters: { shuffle: 2 } });
    expect(check(boosted, { boosters: { shuffle: 2 } }).ok).toBe(true);
    expect(check(boosted, { boosters: { shuffle: 1 } })).toEqual({ ok: false, reason: "illegal-move", index: 1 });
    expect(check(boosted).index).toBe(0);
  });

  it("counts a game paused for extra moves as unfinished", () => {
    const hard = createGame({ preset: "saga", moves: 2, target: 1e6 });
    const options = { boosters: { extraMoves: 1 }, requireEnded: true };
    const played = followHints(hard, 1, 2, options).moves;
    const verdict = (all) => verify(hard, 1, record(hard, 1, all, options), options);
    expect([verdict(played).reason, verdict([...played, { type: "resign" }]).ok]).toEqual(["unfinished", true]);
  });

  it("takes maxMoves moves and no more, and a limit that is no number as 0", () => {
    const reasons = [8, 7, NaN].map((maxMoves) => check({}, { maxMoves }).reason);
    expect(reasons).toEqual([undefined, "too-large", "too-large"]);
  });

  it("plays the longest replay", () => {
    const endless = createGame({ preset: "dragMatch", match: {}, mustMatch: false });
    const shifts = Array(100_000).fill({ type: "shift", axis: "row", index: 0, by: 1 });
    expect(verify(endless, 1, { ...record(endless, 1, []), moves: shifts }).state.movesPlayed).toBe(100_000);
  });
});

describe("verify never throws", () => {
  const fail = () => {
    throw new Error("trap");
  };

  it("at any value in any field", () => {
    const field = fc.constantFrom("format", "level", "seed", "moves", "score", "status");
    const anything = fc.anything({ withBigInt: true, withMap: true, withNullPrototype: true, withSparseArray: true });
    const property = fc.property(field, anything, (name, value) => {
      expect(verify(game, "daily", value).reason).toMatch(/bad-replay|newer-format/);
      expect(check({ [name]: value }).reason).not.toBe("game-error");
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it("at getters, proxies and cycles", () => {
    const { proxy, revoke } = Proxy.revocable({}, {});
    revoke();
    const cycle = { preset: "saga", goals: [] };
    cycle.goals.push(cycle);
    expect(verify(game, "daily", proxy).reason).toBe("bad-replay");
    expect(verify(game, "daily", new Proxy(replay, { get: fail })).reason).toBe("bad-replay");
    expect(check({ moves: new Proxy([], { get: fail }) }).reason).toBe("bad-replay");
    expect(check({ moves: [proxy] }).reason).toBe("illegal-move");
    expect(check({ level: cycle }).reason).toBe("wrong-level");
    expect(check({ level: new Proxy({}, { ownKeys: fail }) }).reason).toBe("wrong-level");
  });

  it("when the server's own game fails", () => {
    const broken = createGame({ preset: "saga", moves: 12 }, [{ name: "broken", afterMove: fail }]);
    const verdict = verify(broken, "daily", { ...replay, fingerprint: broken.fingerprint, level: broken.level });
    expect(verdict).toEqual({ ok: false, reason: "game-error", error: expect.any(Error) });
    expect(check({}, { boosters: { hammer: -1 } }).reason).toBe("game-error");
  });
});
