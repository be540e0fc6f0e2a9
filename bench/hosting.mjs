import { deepStrictEqual } from "node:assert";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { createHost } from "tilefall/host";
import { duel, FRAME_MS, recordTraffic, SECOND } from "./duel-traffic.mjs";
import { cpuSeconds, whole } from "./measure.mjs";

const RECORDINGS = 10;
const DUELS = 500;

const sum = (list, valueOf) => list.reduce((total, item) => total + valueOf(item), 0);
const secondsOf = (recordings) => sum(recordings, ({ frames }) => frames.length / SECOND);

let recorded;
const recordings = () => (recorded ??= Array.from({ length: RECORDINGS }, (_, seed) => recordTraffic(seed)));

function heapBytes() {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")();
  return process.memoryUsage().heapUsed;
}

/** Hosts so many duels side by side, a frame of each in turn, as a server meets their messages. Returns the hosts. */
function serve(count, eachSecond) {
  const rooms = Array.from({ length: count }, (_, place) => {
    const { secret, frames, state } = recordings()[place % RECORDINGS];
    return { host: createHost(duel, { secret }), frames, state, beginsAt: place % SECOND };
  });
  const answer = (deliveries) => deliveries.forEach(({ message }) => JSON.stringify(message));
  const last = Math.max(...rooms.map(({ frames, beginsAt }) => beginsAt + frames.length));
  for (let now = 0; now < last; now++) {
    for (const { host, frames, beginsAt } of rooms) {
      const frame = now - beginsAt;
      if (frame < 0 || frame >= frames.length) continue;
      for (const { player, text } of frames[frame]) answer(host.receive(player, JSON.parse(text), frame * FRAME_MS));
      if (frame % SECOND !== 0) continue;
      answer(host.poll(frame * FRAME_MS));
      eachSecond(host);
    }
  }
  // A host that had refused its messages would be quick, too.
  for (const { host, state } of rooms) deepStrictEqual(host.state, state);
  return rooms.map(({ host }) => host);
}

/** How many real-time duels one core keeps up with. Only the host's side is timed, with no sockets. */
export function hosting() {
  const seconds = (secondsOf(recordings()) * DUELS) / RECORDINGS;
  const rows = [
    ["plays and answers", () => undefined],
    ["also saves once a second", (host) => JSON.stringify(host.save())],
  ];
  return rows.map(([name, eachSecond]) => {
    serve(RECORDINGS, eachSecond);
    const [heap, began] = [heapBytes(), cpuSeconds()];
    const hosts = serve(DUELS, eachSecond);
    const spent = cpuSeconds() - began;
    return {
      "the host": name,
      "duels a core": whole(seconds / spent),
      "memory of a duel, kB": whole((heapBytes() - heap) / 1000 / hosts.length),
      "its last save, kB": whole(sum(hosts, (host) => JSON.stringify(host.save()).length) / 1000 / hosts.length),
    };
  });
}

/** A text as one WebSocket frame, by RFC 6455. Only a client's frames have a mask. */
function framedBytes(text, maskBytes) {
  const bytes = Buffer.byteLength(text);
  return bytes + maskBytes + (bytes < 126 ? 2 : bytes < 65_536 ? 4 : 10);
}

/** What one player of those duels sends and gets, and how hard they play. */
export function traffic() {
  const all = recordings();
  const perSecond = (total) => total / 2 / secondsOf(all);
  const sent = all.flatMap(({ frames }) => frames.flat().map(({ text }) => text));
  const got = all.flatMap(({ answers }) => answers);
  const replays = got.filter((text) => JSON.parse(text).revealed);
  const pieces = sum(all, ({ state }) => sum(state.games, ({ movesPlayed }) => movesPlayed));
  return [
    {
      "a duel, s": whole(secondsOf(all) / all.length),
      "pieces/s": perSecond(pieces).toFixed(2),
      "garbage/s": perSecond(sum(all, ({ garbage }) => garbage)).toFixed(2),
      "sends, messages/s": perSecond(sent.length).toFixed(1),
      "sends, bytes/s": whole(perSecond(sum(sent, (text) => framedBytes(text, 4)))),
      "gets, messages/s": perSecond(got.length).toFixed(1),
      "gets, bytes/s": whole(perSecond(sum(got, (text) => framedBytes(text, 0)))),
      "of those, for the replay": whole(perSecond(sum(replays, (text) => framedBytes(text, 0)))),
    },
  ];
}
