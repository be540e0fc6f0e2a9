import { createGame } from "tilefall";
import { createDuel, recordDuel, verifyDuel } from "tilefall/duel";
import { asHosted } from "tilefall/host";
import { createHistory, decodeReplay, encodeReplay, record, seek, verify } from "tilefall/replay";
import { describe, expect, it } from "vitest";
import { followHints, game, replay as plain, viaJson } from "./support.js";

const SECRET = "a secret that is long enough";
const hosted = asHosted(game);
const { moves, states } = followHints(hosted, SECRET, 3);
const replay = viaJson(record(hosted, SECRET, moves));

const duel = createDuel(createGame({ preset: "pairs" }), { boards: "own" });
const resigned = [{ player: 0, move: { type: "resign" } }] as const;
const duelReplay = viaJson(recordDuel(asHosted(duel), SECRET, resigned));
const plainDuelReplay = recordDuel(duel, SECRET, resigned);

const wrongLevel = (words) => ({ ok: false, reason: "wrong-level", message: expect.stringContaining(words) });
const badArgument = (words) =>
  expect.objectContaining({ code: "bad-argument", message: expect.stringContaining(words) });

describe("a hosted replay", () => {
  it("says so, and no other has the field", () => {
    expect([replay.hosted, duelReplay.hosted]).toEqual([true, true]);
    for (const other of [record(game, 1, []), plainDuelReplay, createHistory(game, 1)]) {
      expect(other).not.toHaveProperty("hosted");
    }
  });

  it("verifies only in the hosted game, as another does only outside it", () => {
    expect(verify(hosted, SECRET, replay)).toEqual({ ok: true, state: states.at(-1) });
    expect(verifyDuel(asHosted(duel), SECRET, duelReplay).ok).toBe(true);
    expect(verify(game, SECRET, replay)).toEqual(wrongLevel("verifyHosted"));
    expect(verifyDuel(duel, SECRET, duelReplay)).toEqual(wrongLevel("verifyHosted"));
    expect(verify(hosted, plain.seed, plain)).toEqual(wrongLevel("not hosted"));
    expect(verifyDuel(asHosted(duel), SECRET, plainDuelReplay)).toEqual(wrongLevel("not hosted"));
  });

  it("is never played again as another game", () => {
    expect(() => record(game, SECRET, [], replay)).toThrow(badArgument("asHosted(game)"));
    expect(() => createHistory(game, SECRET, replay)).toThrow(badArgument("asHosted(game)"));
    expect(() => recordDuel(duel, SECRET, [], duelReplay)).toThrow(badArgument("asHosted(duel)"));
    expect(() => createHistory(hosted, plain.seed, plain)).toThrow(badArgument("not hosted"));
    expect(record(hosted, SECRET, moves, replay)).toEqual(replay);
  });

  it("makes a history that stays hosted when it is stored", () => {
    const history = viaJson(createHistory(hosted, SECRET, replay));
    expect(seek(hosted, history, 3).state).toEqual(states[3]);
    expect(() => seek(game, history, 3)).toThrow(badArgument("asHosted(game)"));
  });

  it("stays hosted in a link", () => {
    for (const each of [replay, duelReplay]) expect(decodeReplay(encodeReplay(each))).toEqual(each);
  });

  it("is not what an earlier release's replay is, whose program gave it a field of that name", () => {
    expect(verify(game, plain.seed, { ...plain, format: 2, hosted: true }).ok).toBe(true);
  });
});
