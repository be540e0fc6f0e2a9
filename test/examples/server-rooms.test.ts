// The guards of the example's WebSocket server, with real sockets on loopback and a clock that the tests turn.
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { createGuest, createHost } from "tilefall/host";
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { MAX_MESSAGES_A_SECOND, MAX_SILENT_SECONDS, MAX_UNSENT_BYTES } from "../../examples/server/connection.js";
import { GAMES, kindOf } from "../../examples/server/games.js";
import { BEAT, REFUSED } from "../../examples/server/protocol.js";
import { FINISHED_MS, IDLE_MS } from "../../examples/server/room.js";
import { MAX_ROOMS, Rooms } from "../../examples/server/rooms.js";
import { Saves } from "../../examples/server/saves.js";
import { createGameServer, MAX_MESSAGE_BYTES } from "../../examples/server/server.js";
import { folder } from "../cli/support.js";

/** The server's own copy. */
const WebSocket = createRequire(new URL("../../examples/", import.meta.url))("ws");

/** The code of a connection that ends with no closing frame. */
const CUT = 1006;
const [ADA, BEN, EVE] = ["ada", "ben", "eve"].map((name) => name.padEnd(16, "-"));

let disk, rooms, address, skipped;

async function start() {
  rooms = new Rooms(new Saves(disk.root));
  const server = createGameServer(rooms, {}, "https://games.example").listen(0, "127.0.0.1");
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server, "listening");
  address = `127.0.0.1:${server.address().port}`;
}

beforeEach(async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  skipped = 0;
  vi.spyOn(performance, "now").mockImplementation(() => skipped);
  disk = folder();
  await start();
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** Lets some time pass, with one turn of the server's timers. */
function pass(ms = 1000) {
  skipped += ms;
  vi.advanceTimersByTime(1000);
}

async function dial(options = {}, path = "/play") {
  const socket = new WebSocket(`ws://${address}${path}`, options);
  const closed = new Promise((resolve) => socket.on("close", resolve));
  await once(socket, "open");
  onTestFinished(() => socket.terminate());
  return { socket: socket.on("error", () => {}), closed };
}

/** Waits until the server has read all that was sent, and the client all that was answered. */
const settle = ({ socket, closed }) => (socket.ping(), Promise.race([once(socket, "pong"), closed]));

async function sit(room, token, pageId = token) {
  const { socket, closed } = await dial();
  const send = (message) => socket.send(JSON.stringify(message));
  const guest = createGuest(GAMES[kindOf(room)], { tileSize: 1, send });
  const seat = { socket, closed, guest, beats: 0 };
  socket.on("message", (data) => (String(data) === BEAT ? seat.beats++ : guest.receive(JSON.parse(data))));
  send({ room, token, pageId });
  guest.connect();
  await settle(seat);
  return seat;
}

async function startDuel() {
  const room = rooms.open("duel");
  const [ada, ben] = [await sit(room, ADA), await sit(room, BEN)];
  await settle(ada);
  return { room, ada, ben };
}

const play = (seat, move) => (seat.guest.controller.play(move), settle(seat));
const savedHost = (room) =>
  createHost(GAMES[kindOf(room)], { saved: JSON.parse(readFileSync(disk.path(`${room}.json`), "utf8")).host });
const post = (path, headers?) => fetch(`http://${address}${path}`, { method: "POST", headers });
const hushErrors = () => vi.spyOn(console, "error").mockImplementation(() => {});

describe("a seat", () => {
  it("goes to each of the first two tokens, and to no third", async () => {
    const { room, ada, ben } = await startDuel();
    expect([ada, ben].map(({ guest }) => [guest.player, guest.phase])).toEqual([
      [0, "playing"],
      [1, "playing"],
    ]);
    expect(await (await sit(room, EVE)).closed).toBe(REFUSED.full);
    const level = rooms.open("level");
    await sit(level, ADA);
    expect(await (await sit(level, BEN)).closed).toBe(REFUSED.full);
  });

  it("moves to a new connection, and only another tab is told to stay away", async () => {
    const { room, ben } = await startDuel();
    const again = await sit(room, BEN);
    expect(Object.values(REFUSED)).not.toContain(await ben.closed);
    const copy = await sit(room, BEN, "another-tab-of-ben");
    expect([await again.closed, copy.guest.player]).toEqual([REFUSED.replaced, 1]);
  });

  it("takes nothing more from the connection that it has left", async () => {
    const { room, ben } = await startDuel();
    ben.socket.pause();
    await sit(room, BEN, "another-tab-of-ben");
    ben.guest.controller.play({ type: "resign" });
    ben.socket.resume();
    await ben.closed;
    expect(savedHost(room).state.status).toBe("playing");
  });
});

describe("a connection", () => {
  it.each([
    ["bad JSON", "{", REFUSED.badMessage],
    ["null", "null", REFUSED.badMessage],
    ["a binary frame", Buffer.from("{}"), REFUSED.badMessage],
    ["too much", " ".repeat(MAX_MESSAGE_BYTES + 1), 1009],
  ])("is closed for %s, before its hello or after", async (_, data, code) => {
    for (const { socket, closed } of [await dial(), await sit(rooms.open("level"), ADA)]) {
      socket.send(data);
      expect(await closed).toBe(code);
    }
  });

  it("needs a room that exists, and a token of some length", async () => {
    for (const room of ["", "__proto__", "../duel-1"]) expect(await (await sit(room, ADA)).closed).toBe(REFUSED.noRoom);
    expect(await (await sit(rooms.open("duel"), "short")).closed).toBe(REFUSED.badMessage);
  });

  it.each(["/", "//", "/play/%", "/%E0%A4%A"])("is refused at %s", async (path) => {
    await expect(dial({}, path)).rejects.toThrow("400");
    expect((await post(path)).status).toBe(404);
  });

  it("is refused to the pages of other sites, as a new room is", async () => {
    for (const origin of ["https://other.example", "http://127.0.0.1:1", "null"]) {
      await expect(dial({ origin })).rejects.toThrow("403");
      expect((await post("/rooms/duel", { origin })).status).toBe(403);
    }
    // A site whose name has been pointed at this machine.
    await expect(dial({ origin: "http://other.example", headers: { host: "other.example" } })).rejects.toThrow("403");
    for (const origin of [`http://${address}`, "https://games.example"]) {
      await dial({ origin });
      expect((await post("/rooms/duel", { origin })).status).toBe(200);
    }
  });

  it.each(["send", "ping"])("is cut for a flood of %s", async (method) => {
    const { socket, closed } = await sit(rooms.open("level"), ADA);
    for (let count = 0; count < MAX_MESSAGES_A_SECOND; count++) socket[method]("{}");
    expect(await closed).toBe(CUT);
  });

  it("is cut when too much waits to be read", async () => {
    const { guest, closed } = await sit(rooms.open("level"), ADA);
    // The system's own buffers would first take megabytes.
    vi.spyOn(WebSocket.prototype, "bufferedAmount", "get").mockReturnValue(MAX_UNSENT_BYTES + 1);
    guest.connect();
    expect(await closed).toBe(CUT);
  });

  it("gets beats and lasts only while it sends them back", async () => {
    const [alive, dead] = [await sit(rooms.open("level"), ADA), await sit(rooms.open("level"), BEN)];
    const mute = await dial();
    for (let second = 0; second <= MAX_SILENT_SECONDS; second++) {
      alive.socket.send(BEAT);
      await settle(alive);
      pass();
    }
    await settle(alive);
    expect([await dead.closed, await mute.closed, alive.socket.readyState]).toEqual([CUT, CUT, WebSocket.OPEN]);
    expect([dead.beats, alive.beats]).toEqual([2, MAX_SILENT_SECONDS + 2]);
  });
});

describe("a room", () => {
  it("is refused past the limit, until idle ones are removed", async () => {
    for (let count = 0; count < MAX_ROOMS; count++) rooms.open("duel");
    expect((await post("/rooms/level")).status).toBe(503);
    pass(IDLE_MS + 1);
    expect(readdirSync(disk.root)).toEqual([]);
    expect((await post("/rooms/level")).status).toBe(200);
  });

  it("ends a duel whose clocks stand still, and is removed some time after", async () => {
    const { room, ada } = await startDuel();
    pass(20_000);
    await settle(ada);
    expect([ada.guest.phase, savedHost(room).state.status]).toEqual(["over", "over"]);
    pass(FINISHED_MS + 1);
    expect(await (await sit(room, ADA)).closed).toBe(REFUSED.noRoom);
  });

  it("saves a duel once a second, and at once when it ends", async () => {
    const { room, ada } = await startDuel();
    await play(ada, { type: "drop", col: 0 });
    pass();
    expect(savedHost(room).state.games[0].movesPlayed).toBe(1);
    await play(ada, { type: "resign" });
    expect(savedHost(room).state.winner).toBe(1);
  });

  it("sends no answer in a level until it is saved", async () => {
    const errors = hushErrors();
    const room = rooms.open("level");
    const ada = await sit(room, ADA);
    mkdirSync(disk.path(`${room}.json.tmp`));
    await play(ada, GAMES.level.hint(ada.guest.state));
    await ada.closed;
    expect([ada.guest.state.movesPlayed, errors.mock.calls.length]).toEqual([0, 1]);
    rmSync(disk.path(`${room}.json.tmp`), { recursive: true });
    expect([(await sit(room, ADA)).guest.state.movesPlayed, savedHost(room).state.movesPlayed]).toEqual([1, 1]);
  });

  it("has its seats after a restart, and waits for its players", async () => {
    const { room } = await startDuel();
    pass();
    vi.clearAllTimers();
    await start();
    for (let minute = 0; minute < 3; minute++) pass(60_000);
    expect(await (await sit(room, EVE)).closed).toBe(REFUSED.full);
    expect((await sit(room, BEN)).guest).toMatchObject({ player: 1, phase: "playing" });
  });

  it("is reported and left alone if its save is damaged", async () => {
    const errors = hushErrors();
    const room = rooms.open("level");
    const whole = readFileSync(disk.path(`${room}.json`), "utf8");
    const damaged = ["", "null", whole.slice(0, 99), '{"tokens":[]}', '{"tokens":[],"host":{}}'];
    damaged.forEach((text, index) => writeFileSync(disk.path(`level-${index}.json`), text));
    await start();
    expect((await sit(room, ADA)).guest.phase).toBe("playing");
    expect(await (await sit("level-2", ADA)).closed).toBe(REFUSED.noRoom);
    pass(IDLE_MS + 1);
    expect(errors.mock.calls).toEqual(damaged.map((_, index) => [expect.stringContaining(`level-${index}.json`)]));
    expect(readdirSync(disk.root).map((name) => readFileSync(disk.path(name), "utf8"))).toEqual(damaged);
  });
});
