import { once } from "node:events";
import { request } from "node:http";
import { createGame } from "tilefall";
import { record } from "tilefall/replay";
import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { playChallenge } from "../../examples/server/client.js";
import { dailyRoutes } from "../../examples/server/daily.js";
import { MAX_BODY_BYTES, serve } from "../../examples/server/http.js";
import { readName, withEntry } from "../../examples/server/leaderboard.js";

let server, url, now, challenge, replay;

async function ask(path, init?) {
  const response = await fetch(url + path, init);
  return { status: response.status, body: await response.json() };
}
const post = (body) => ask("/scores", { method: "POST", body });
const submit = (name, sent) => post(JSON.stringify({ name, replay: sent }));
const leaders = async () => (await ask("/leaderboard")).body.leaders;
const recordMoves = (moves, { level, seed, boosters } = challenge) =>
  record(createGame(level), seed, moves, { boosters });

beforeEach(async () => {
  now = new Date("2030-05-01T23:59:00Z");
  server = serve(dailyRoutes("a secret", () => now)).listen(0, "127.0.0.1");
  await once(server, "listening");
  url = `http://127.0.0.1:${server.address().port}`;
  challenge = (await ask("/challenge")).body;
  replay = playChallenge(challenge);
});

afterEach(() => {
  server.closeAllConnections();
  server.close();
});

describe("the daily challenge", () => {
  it("ranks verified games, with each name's best", async () => {
    const resigned = recordMoves([{ type: "resign" }]);
    expect(await submit("quitter", resigned)).toEqual({ status: 200, body: { score: 0, rank: 1 } });
    expect(await submit(" Zoë <b> ", replay)).toEqual({ status: 200, body: { score: replay.score, rank: 1 } });
    await submit("Zoë <b>", resigned);
    expect(await leaders()).toEqual([
      { name: "Zoë <b>", score: replay.score },
      { name: "quitter", score: 0 },
    ]);
  });

  it("refuses each kind of false replay, and lists none", async () => {
    const hammer = { type: "booster", name: "hammer", at: { col: 0, row: 0 } };
    const cheats = [
      [{ ...replay, score: replay.score + 1 }, "wrong-result"],
      [playChallenge({ ...challenge, seed: "lucky" }), "wrong-seed"],
      [playChallenge({ ...challenge, level: { ...challenge.level, colors: 4 } }), "wrong-level"],
      [recordMoves([hammer, hammer, { type: "resign" }], { ...challenge, boosters: { hammer: 2 } }), "illegal-move"],
      [recordMoves(replay.moves.slice(0, 5)), "unfinished"],
      [{ ...replay, moves: [...replay.moves, ...replay.moves] }, "too-large"],
      [undefined, "bad-replay"],
    ];
    for (const [cheat, error] of cheats)
      expect(await submit("cheat", cheat)).toMatchObject({ status: 422, body: { error } });
    expect(await leaders()).toEqual([]);
  });

  it("starts afresh at midnight", async () => {
    await submit("early", replay);
    now = new Date("2030-05-02T00:00:00Z");
    expect((await ask("/challenge")).body.seed).not.toBe(challenge.seed);
    expect((await submit("late", replay)).body.error).toBe("wrong-seed");
    expect((await ask("/leaderboard")).body).toEqual({ day: "2030-05-02", leaders: [] });
  });

  it("says what is wrong with a request", async () => {
    for (const body of ["", "{", "null", "7"]) expect((await post(body)).body.error).toBe("bad-json");
    for (const name of ["", " ", 7, "x".repeat(25), "a\u001b[2J", "a\u202Eb"]) {
      expect(await submit(name, replay)).toMatchObject({ status: 400, body: { error: "bad-name" } });
    }
    expect((await ask("/scores")).status).toBe(404);
    expect((await post(`\uFEFF${JSON.stringify({ name: "bom", replay })}\r\n`)).status).toBe(200);
  });

  it("takes a body of the largest size", async () => {
    expect((await post(JSON.stringify({ name: "wide", replay }).padEnd(MAX_BODY_BYTES))).status).toBe(200);
  });

  it.each([
    ["states its length", { "content-length": MAX_BODY_BYTES + 1 }, " "],
    ["comes in chunks", {}, " ".repeat(MAX_BODY_BYTES + 1)],
  ])("refuses a larger body that %s, without waiting for its end", async (_, headers, start) => {
    const sending = request(`${url}/scores`, { method: "POST", headers });
    sending.write(start);
    const [response] = await once(sending, "response");
    expect(response.statusCode).toBe(413);
    sending.destroy();
    expect((await submit("next", replay)).status).toBe(200);
  });

  it("keeps the best hundred, and the earlier of equal scores ahead", () => {
    const entries = Array.from({ length: 150 }, (_, index) => ({ name: `n${index}`, score: index >> 1 }));
    const best = entries.reduce(withEntry, []);
    expect([best.length, best[0].name, best[1].name, best[99].score]).toEqual([100, "n148", "n149", 25]);
  });
});

describe("a name", () => {
  it.each([
    "\u200b",
    "\u3164",
    "\u2800",
    "\u0301",
    "\u200d",
    "\ufe0f",
    "Ada\u200b",
    "A\u200dda",
    "A\u00adda",
    "Ada\u{e0061}",
  ])("is refused if it hides all or part of itself: case %#", (name) => expect(readName(name)).toBeUndefined());

  it.each(["Zoë", "하늘", "น้ำ", "❤️", "👩🏽‍🚀", "🏳️‍🌈", "1️⃣", "علی\u200cرضا", "ශ්\u200dරී"])("may be %s", (name) => {
    expect(readName(name)).toBe(name);
  });
});
