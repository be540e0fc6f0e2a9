import { createGame } from "tilefall";
import { createDuel, recordDuel, verifyDuel } from "tilefall/duel";
import { createHistory, decodeReplay, encodeReplay, record, seek, undo, verify } from "tilefall/replay";
import { describe, expect, it } from "vitest";
import { followHints, viaJson } from "./support.js";

const jellied = (sign, more = {}, unused = {}) => ({
  preset: "saga",
  board: { width: 5, height: 4 },
  moves: null,
  target: null,
  layers: [{ rows: [`${sign}....`, ".....", ".....", "....."], legend: { ...unused, [sign]: { kind: "jelly" } } }],
  ...more,
});
const taxed = (version, more = {}) =>
  createGame(jellied("j", more), [{ name: "tax", version, afterMove: (context) => context.score(-version) }]);
const replayOf = (game) => viaJson(record(game, 1, followHints(game, 1, 3).moves));

const game = createGame(jellied("j"));
const respelled = createGame(jellied("x", { name: "Pond", pace: false, match: { ...game.level.match, merge: false } }));
const replay = replayOf(game);

describe("a replay", () => {
  it("carries its game's fingerprint, through a link too", () => {
    expect(replay.fingerprint).toBe(game.fingerprint);
    expect(decodeReplay(encodeReplay(replay))).toStrictEqual(replay);
  });

  it("that has none, as those of older formats, gains none through a link", () => {
    const { fingerprint: _, ...bare } = replay;
    expect(decodeReplay(encodeReplay(bare))).toStrictEqual(bare);
  });

  it("holds in another spelling of its level, in every format", () => {
    const old = { ...replayOf(createGame(jellied("j", { rules: 1 }))), fingerprint: undefined };
    for (const sent of [replay, { ...old, format: 1 }, { ...old, format: 2 }]) {
      expect(verify(respelled, 1, sent).ok).toBe(true);
    }
  });

  it("holds although its legend has many entries that the server's has lost", () => {
    const signs = Array.from({ length: 500 }, (_, place) => String.fromCharCode(0x4e00 + place));
    const unused = Object.fromEntries(signs.map((sign) => [sign, { kind: "crate", hits: 2 }]));
    expect(verify(game, 1, replayOf(createGame(jellied("j", {}, unused)))).ok).toBe(true);
  });

  it("is of the wrong level if a rule differs, whatever its fingerprint says", () => {
    const layers = (top, legend) => [{ rows: [top, ".....", ".....", "....."], legend }];
    const changes = [
      { colors: 5 },
      { layers: layers(".j...", { j: { kind: "jelly" } }) },
      { layers: layers("j....", { j: { kind: "lock" } }) },
      { layers: layers("jx...", { j: { kind: "jelly" } }) },
      { layers: layers("0....", {}) },
    ];
    for (const change of changes) {
      const sent = { ...replay, level: { ...replay.level, ...change } };
      expect(verify(game, 1, sent)).toEqual({ ok: false, reason: "wrong-level" });
    }
  });

  it("of another version of a mechanic is of the wrong level, and the verdict says why", () => {
    const sent = replayOf(taxed(1));
    expect(verify(taxed(1), 1, sent).ok).toBe(true);
    const message = expect.stringContaining("another version of a mechanic");
    expect(verify(taxed(2), 1, sent)).toEqual({ ok: false, reason: "wrong-level", message });
    expect(verify(taxed(2), 1, { ...sent, fingerprint: undefined }).reason).toBe("wrong-result");
  });

  it("of older rules must have the fingerprint of those", () => {
    const sent = replayOf(taxed(1, { rules: 1 }));
    expect(verify(taxed(1), 1, sent).ok).toBe(true);
    expect(verify(taxed(2), 1, sent).reason).toBe("wrong-level");
    expect(verify(taxed(1), 1, { ...sent, fingerprint: taxed(1).fingerprint }).reason).toBe("wrong-level");
    expect(verify(taxed(1, { rules: 1 }), 1, replayOf(taxed(1))).reason).toBe("wrong-level");
    expect(record(taxed(1), 1, sent.moves, sent).fingerprint).toBe(sent.fingerprint);
  });

  it.each([7, null, {}])("whose fingerprint is %j is malformed", (fingerprint) => {
    expect(verify(game, 1, { ...replay, fingerprint }).reason).toBe("bad-replay");
    expect(() => encodeReplay({ ...replay, fingerprint })).toThrow(/replay\.fingerprint must be a string/);
  });

  it("of a duel is judged alike", () => {
    const duelOf = (own) => createDuel(own, { boards: "shared" });
    const sent = recordDuel(duelOf(taxed(1, { moves: 4 })), 1, [{ player: 0, move: { type: "resign" } }]);
    expect(decodeReplay(encodeReplay(sent))).toStrictEqual(sent);
    expect(verifyDuel(duelOf(taxed(1, jellied("x", { moves: 4 }))), 1, sent).ok).toBe(true);
    expect(verifyDuel(duelOf(taxed(2, { moves: 4 })), 1, sent)).toMatchObject({
      reason: "wrong-level",
      message: expect.any(String),
    });
  });
});

describe("a stored history", () => {
  const storedIn = (own) => viaJson(seek(own, createHistory(own, 1, { moves: followHints(own, 1, 60).moves }), 55));

  it("goes on in another spelling of its level, with the same checkpoints", () => {
    const stored = storedIn(game);
    expect(stored.checkpoints).toHaveLength(1);
    expect(undo(respelled, stored)).toEqual(undo(game, stored));
  });

  it("is played from the seed under another version of a mechanic, and not from a checkpoint", () => {
    const early = (version) => ({
      name: "tax",
      version,
      afterMove: (context) => context.movesPlayed === 2 && context.score(version),
    });
    const [before, after] = [1, 2].map((version) => createGame(jellied("j"), [early(version)]));
    expect(() => undo(after, storedIn(before))).toThrow(/from another level/);
  });
});
