import { createCipheriv, createHash, hkdfSync } from "node:crypto";
import { createGame } from "tilefall";
import { asHosted, createHost, verifyHosted } from "tilefall/host";
import { describe, expect, it } from "vitest";
import { CIPHER, commitmentTo } from "../../src/host/cipher.js";
import { after, TWO_CHAIN, wells } from "../duel/support.js";
import { range } from "../support/chance.js";
import { drop, resign, throughJson, thrown, thrownBy } from "../support/words.js";
import { Network, PAIRS, realTimeDuel, SECRET, timed } from "./support.js";

const saga = createGame({ preset: "saga", moves: 3 });
const pairs = createGame({ preset: "pairs" });
const hello = { type: "hello" };
const batch = (from, ...moves) => ({ type: "moves", from, moves });
/** Legal for ever, in a game of pairs with no clock. */
const steers = (count) => range(count).map((index) => ({ type: "steer", by: index % 2 ? 1 : -1 }));

describe("the cipher", () => {
  it("is ChaCha20 under a key from HKDF, as Node's own crypto has them", () => {
    let key = Buffer.from(hkdfSync("sha256", "sécret ♥", "", "tilefall stream", 18));
    const expected = range(3).flatMap(() => {
      const bytes = createCipheriv("chacha20", Buffer.concat([key], 32), Buffer.alloc(16)).update(Buffer.alloc(252));
      key = bytes.subarray(0, 18);
      return range(39).map((index) => bytes.readUIntBE(18 + 6 * index, 6) / 2 ** 48);
    });
    const stream = CIPHER.seed("sécret ♥");
    expect(expected.map(() => stream())).toEqual(expected);
  });

  it.each([
    ["no characters", ""],
    [
      "every code unit",
      range(0x10000)
        .map((unit) => String.fromCharCode(unit))
        .join(""),
    ],
    ["pairs of surrogates, and lone ones", "\udf6c🍬\ud83c🍬\udf6c\u{10ffff}%41\ud83c"],
  ])("hashes the UTF-8 of a text with %s, as TextEncoder writes it", (_, text) => {
    expect(commitmentTo(text)).toBe(createHash("sha256").update(new TextEncoder().encode(text)).digest("hex"));
  });

  it("goes on from a state that was saved after any draw", () => {
    const stream = CIPHER.seed(SECRET);
    for (let count = 0; count < 100; count++) expect(CIPHER.load(throughJson(stream.state()))()).toBe(stream());
  });

  it("makes every draw of a duel: the deal, the queue of pieces and where garbage falls", () => {
    const duel = asHosted(wells(TWO_CHAIN));
    const generators = ({ rng, games }) => [rng, games[1].rng, games[1].rng.branch];
    const first = duel.start(SECRET);
    const last = after(duel, first, [0, drop(0)], [1, drop(4)]);
    // Alea's `c` is a carry of up to two million, where the cipher's counts the draws of a key.
    for (const { c } of [...generators(first), ...generators(last)]) expect(c).toBeLessThanOrEqual(39);
    expect(generators(last).map(({ c }, index) => c - generators(first)[index].c)).toEqual([5, 0, 2]);
  });

  it("leaves the game that it was asked for as it was", () => {
    const before = saga.start(SECRET);
    expect(asHosted(saga).start(SECRET).board).not.toEqual(before.board);
    expect([saga.start(SECRET), asHosted(saga).fingerprint]).toEqual([before, saga.fingerprint]);
  });
});

describe("a host", () => {
  it("commits to the SHA-256 of its secret, which is 128 random bits unless given", () => {
    const secret = `${SECRET} ♥`;
    expect(createHost(saga, { secret }).commitment).toBe(createHash("sha256").update(secret).digest("hex"));
    const secrets = range(3).map(() => createHost(saga).save().secret);
    expect(new Set(secrets.filter((each) => /^[0-9a-f]{32}$/.test(each))).size).toBe(3);
  });

  it.each([
    [{ secret: "too short" }, /16 to 1000 characters/],
    [{ secret: 1e20 }, /must be a string/],
    [{ graceMs: 0 }, /graceMs/],
    [{ grace: 5 }, /grace/],
    [{ start: { booster: {} } }, /boosters/],
    [{ secret: SECRET, saved: createHost(saga).save() }, /another secret/],
  ])("refuses the options %#", (options, message) => {
    expect(() => createHost(saga, options)).toThrow(thrown("bad-argument", message));
  });

  it("refuses a wrong call", () => {
    const host = createHost(saga);
    expect(() => host.receive(1, hello, 0)).toThrow(thrown("bad-argument", /player must be 0,/));
    expect(() => host.poll(undefined)).toThrow(thrown("bad-argument", /nowMs/));
    const duel = realTimeDuel();
    expect(() => createHost({ ...duel, play: (...all) => duel.play(...all) })).toThrow(
      thrown("bad-argument", /Wrap the duel's game/),
    );
    expect(createHost({ ...duel }).state.status).toBe("playing");
    expect(() => createHost({})).toThrow(thrown("bad-argument", /game/));
  });

  it.each([pairs, timed()])("passes over junk, and what is too large, with no change", (game) => {
    const host = createHost(game);
    host.receive(0, hello, 0);
    const before = throughJson(host.save());
    const circle = { type: "moves", from: 0, moves: [] };
    circle.moves.push(circle, circle);
    const throwing = Object.defineProperty({}, "type", { enumerable: true, get: () => expect.unreachable() });
    const junk = [undefined, null, NaN, 1n, Symbol(), () => {}, [], {}, circle, throwing, { type: "sync" }];
    const malformed = [
      batch(-1, resign),
      batch(0.5, resign),
      batch("0", resign),
      batch(0, null),
      batch(0, 0),
      batch(0, 3601),
      batch(0, resign, {}),
    ];
    const large = [
      batch(0, ...Array(201).fill(resign)),
      { ...batch(0), moves: Array(1e9) },
      { ...batch(0, resign), more: "x".repeat(40_000) },
    ];
    for (const message of [...junk, ...malformed, ...large]) expect(host.receive(0, message, 5000)).toEqual([]);
    expect(host.save()).toEqual(before);
  });

  it("plays no move twice, and none after a gap", () => {
    const host = createHost(pairs);
    for (const message of [batch(0, drop(0)), batch(0, drop(0)), batch(0, drop(0), drop(1)), batch(3, drop(3))])
      host.receive(0, message, 0);
    expect(host.save().log[0].moves).toEqual([drop(0), drop(1)]);
  });

  it("answers only so many greetings at once, and the last of them later", () => {
    const host = createHost(saga);
    expect(range(5000).flatMap(() => host.receive(0, hello, 0))).toHaveLength(250);
    expect([host.poll(1).length, host.poll(1000).length, host.poll(2000).length]).toEqual([0, 1, 0]);
  });

  it("takes moves no faster than its limit, and loses none of a guest that is faster", () => {
    const net = new Network(pairs).begin();
    for (const move of steers(1100)) net.guests[0].controller.play(move);
    const played = () => net.moves.length;
    net.step(4);
    expect(played()).toBeLessThan(1000);
    expect(net.seconds(12).moves.map(({ move }) => move)).toEqual(steers(1100));
  });

  it("resigns for a player whose moves would make a replay too long to verify", () => {
    const saved = createHost(pairs).save();
    const host = createHost(pairs, { saved: { ...saved, seats: [{ ...saved.seats[0], weight: 89_998 }] } });
    host.receive(0, batch(0, ...steers(5)), 0);
    expect(host.replay().moves).toEqual([...steers(2), resign]);
  });

  it.each([
    ["a long wait", timed(), 3600],
    ["a short delay", realTimeDuel(PAIRS, 2), 1],
  ])("counts towards that the ticks that a replay cannot join, for %s", (_, subject, count) => {
    const saved = new Network(subject, { graceMs: Infinity }).begin().save();
    const seats = saved.seats.map((seat) => ({ ...seat, weight: 90_000 / saved.seats.length - 3 }));
    const host = createHost(subject, { saved: { ...saved, seats } });
    for (const index of range(10))
      seats.forEach(({ played }, player) => host.receive(player, batch(played + index, count), 0));
    expect(JSON.stringify(host.replay()?.moves.at(-1))).toContain("resign");
  });

  it("refuses a move for which a mechanic throws, and keeps those before it", () => {
    const wish = { name: "wish", moves: { wish: { make: (context, data) => context.score(data.points) } } };
    const host = createHost(createGame({ preset: "saga", mechanics: ["wish"] }, [wish]));
    const custom = (data) => ({ type: "custom", name: "wish", data });
    const sent = host.receive(0, batch(0, custom({ points: 5 }), custom(null), custom({ points: 7 })), 0);
    expect([sent.map(({ message }) => message.refused?.reason), host.state.score]).toEqual([
      [undefined, "game-error"],
      5,
    ]);
    host.receive(0, batch(1, custom({ points: 1 })), 0);
    expect(host.state.score).toBe(6);
  });
});

describe("a saved host", () => {
  const net = new Network(realTimeDuel()).begin().seconds(2);
  const saved = net.save();

  it("opens as it was", () => {
    expect(createHost(net.subject, { saved, secret: `${SECRET} 1`, start: {} }).save()).toEqual(saved);
  });

  it.each([
    [JSON.stringify(saved), /parsed/],
    [null, /parsed/],
    [{ ...saved, format: 4 }, /newer tilefall/],
    [{ ...saved, secret: undefined }, /secret is missing/],
    [{ ...saved, seats: saved.seats.slice(1) }, /seats/],
    [{ ...saved, log: [...saved.log, { by: 0, moves: ["fly"] }] }, /log\[\d+\] is damaged/],
    [{ ...saved, state: { ...saved.state, rngs: [] } }, /rngs/],
    [createHost(realTimeDuel(undefined, 30)).save(), /other options/],
  ])("is refused if it is damaged: %#", (damaged, message) => {
    const error = thrownBy(() => createHost(net.subject, { saved: damaged }));
    expect([error, error.message.includes(SECRET.slice(0, 16))]).toEqual([thrown("bad-state", message), false]);
  });
});

describe("verifyHosted", () => {
  const start = { boosters: { hammer: 1 }, luck: 0.5 };
  const net = new Network(saga, { start }).begin();
  const replay = net.expectAgreed(() => net.playAny(0));
  const { commitment } = net.host;
  const reasonFor = (changes, committed = commitment) =>
    verifyHosted(saga, committed, { ...replay, ...changes }, start).reason;

  it("takes a commitment as it was pasted, and says when a text is none", () => {
    expect(reasonFor({}, ` ${commitment}\n`)).toBeUndefined();
    expect(verifyHosted(saga, "abc", replay, start).message).toBe('a commitment is 64 hex digits, but this is "abc"');
    expect(verifyHosted(saga, "0".repeat(64), replay, start).message).toBeUndefined();
  });

  it("takes the secret from the replay only if the host has committed to it", () => {
    expect(reasonFor({}, commitment.toUpperCase())).toBeUndefined();
    expect([reasonFor({ seed: SECRET }), reasonFor({}, "0".repeat(64)), reasonFor({}, null)]).toEqual(
      Array(3).fill("wrong-seed"),
    );
  });

  it("has the other reasons of verify, and never throws", () => {
    const reasons = [{ score: 1 }, { moves: [drop(0)] }, { level: pairs.level }, { moves: 5 }].map((changes) =>
      reasonFor(changes),
    );
    expect(reasons).toEqual(["wrong-result", "illegal-move", "wrong-level", "bad-replay"]);
    expect([verifyHosted(saga, commitment, undefined).reason, verifyHosted(7, commitment, replay).reason]).toEqual([
      "bad-replay",
      "game-error",
    ]);
  });
});
