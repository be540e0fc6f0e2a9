import { once } from "node:events";
import { verifyDuel } from "tilefall/duel";
import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { playOnServer } from "../../examples/server/duel-client.js";
import { duel, Duels, IDLE_MS, MAX_DUELS } from "../../examples/server/duels.js";
import { createDailyServer } from "../../examples/server/server.js";
import { drop, resign } from "../support/words.js";

let server, heard;

async function ask(path, body?) {
  const init = body && { method: "POST", body: typeof body === "string" ? body : JSON.stringify(body) };
  const text = await (await fetch(`http://127.0.0.1:${server.address().port}${path}`, init)).text();
  heard.push(text);
  return JSON.parse(text);
}

beforeEach(async () => {
  heard = [];
  server = createDailyServer("a secret").listen(0, "127.0.0.1");
  await once(server, "listening");
});

afterEach(() => {
  server.closeAllConnections();
  server.close();
});

describe("a duel on the server", () => {
  it("is played to its end with no generator sent, and the seed only then", async () => {
    const replay = await playOnServer(ask, ["random", "greedy"]);
    expect(verifyDuel(duel, replay.seed, replay, { requireEnded: true }).ok).toBe(true);
    expect(heard.join()).not.toMatch(/"(rng|s0|branch)"/);
    expect(heard.filter((text) => text.includes(replay.seed))).toEqual([heard.at(-1)]);
  });

  it("checks each move, and who makes it", async () => {
    const host = await ask("/duels", {});
    const send = async (token, move) => (await ask(`/duels/${host.id}/moves`, { token, move })).error;
    expect(await send(host.token, drop(0))).toBe("no-rival-yet");
    const guest = await ask(`/duels/${host.id}/join`, {});
    expect([
      (await ask(`/duels/${host.id}/join`, {})).error,
      (await ask("/duels/none")).error,
      (await ask(`/duels/${host.id}/moves`, "{")).error,
      await send("guess", drop(0)),
      await send(undefined, drop(0)),
      await send(host.token, null),
      await send(host.token, { type: "drop", col: "0" }),
      await send(host.token, drop(9)),
      await send(host.token, drop(0)),
      await send(host.token, drop(0)),
      await send(guest.token, resign),
      await send(guest.token, drop(0)),
    ]).toEqual([
      ...["duel-is-full", "no-such-duel", "bad-json", "bad-token", "bad-token", "bad-move", "bad-move", "off-board"],
      ...[undefined, "not-your-turn", undefined, "game-over"],
    ]);
    expect((await ask(`/duels/${host.id}`)).state.winner).toBe(0);
  });

  it("is one of a bounded number, and is forgotten when idle", () => {
    let now = 0;
    const duels = new Duels(() => new Date(now));
    const [[, first]] = Array.from({ length: MAX_DUELS }, () => duels.open());
    expect(duels.open()[0]).toBe(503);
    now += IDLE_MS + 1;
    expect([duels.open()[0], duels.show(first.id)[0]]).toEqual([200, 404]);
  });
});
