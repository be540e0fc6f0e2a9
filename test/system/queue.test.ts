import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { Redis } from "ioredis";
import { createGame } from "tilefall";
import { simulate } from "tilefall/bots";
import { loadMechanics } from "tilefall/node";
import { simulateOnQueue, startWorker } from "tilefall/queue";
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { folder } from "../cli/support.js";
import { EVERY_REMOTE_START, EVERY_START, expectEveryStart } from "../support/start-options.js";
import { PATIENCE } from "./support/patience.js";
import { freePort, kill, printed, startRedis } from "./support/redis.js";

const PASSWORD = "s3cret/p@ss";
const fixture = (name) => fileURLToPath(new URL(`../node/fixtures/${name}.mjs`, import.meta.url));
const level = { preset: "saga", colors: 5, moves: 12, goals: [{ color: 0, count: 30 }] };
const run = { bot: "greedy", games: 60, seed: "queue" };
const failureOf = (promise) => promise.then(expect.unreachable, (error) => error);

let server;
let client;

beforeEach(async () => {
  server = await startRedis({ password: PASSWORD });
  client = new Redis(server.url).on("error", () => {});
});

afterEach(async () => {
  client.disconnect();
  await server.stop();
});

const send = (level, options) => simulateOnQueue(level, { ...run, redis: server.url, ...options });

async function worker(options) {
  const started = await startWorker({ redis: server.url, threads: 1, ...options });
  onTestFinished(() => started.close());
  return started;
}

/** A worker in a process of its own, from the CommonJS build. It closes when its input does. */
async function workerProcess(mechanics) {
  const script = `
    require("tilefall/queue").startWorker(JSON.parse(process.argv[1])).then((worker) => {
      console.log("ready");
      process.stdin.resume().on("end", () => worker.close());
    });`;
  const child = spawn(process.execPath, ["-e", script, JSON.stringify({ redis: server.url, threads: 1, mechanics })]);
  onTestFinished(() => kill(child));
  await printed(child, "ready");
  return child;
}

const until = (test) => vi.waitUntil(test, { timeout: PATIENCE, interval: 5 });
const jobsInHand = () => client.llen("tilefall:playtest:active");

/** Every key of a run or a job has the run's UUID in its name. */
async function expectNothingLeft() {
  const left = () => Promise.all([jobsInHand(), client.llen("tilefall:playtest:wait"), client.keys("*-*-*-*-*")]);
  await expect.poll(left).toEqual([0, 0, []]);
}

describe("a run on a queue", () => {
  it("gives the report of one thread, to each of two senders, and leaves nothing behind", async () => {
    const played = [];
    const progress = [];
    await worker({ threads: 2, onJob: (games) => played.push(games) });
    const reports = await Promise.all([
      send(level, { onProgress: (done) => progress.push(done) }),
      send(level, { seed: "other" }),
    ]);
    expect(reports).toStrictEqual(["queue", "other"].map((seed) => simulate(createGame(level), { ...run, seed })));
    expect(progress).toEqual([10, 20, 30, 40, 50, 60]);
    await expectNothingLeft();
    await expect.poll(() => played.reduce((sum, games) => sum + games)).toBe(120);
  });

  it("gives that very report when a worker is killed in mid-run", async () => {
    const options = { ...run, games: 300 };
    const doomed = await workerProcess();
    let done = 0;
    const report = send(level, { ...options, waitMs: 60_000, onProgress: (games) => (done = games) });
    await until(() => done > 0);
    // Frozen first, to be sure that it dies with a job in hand.
    await until(async () => {
      doomed.kill("SIGSTOP");
      if ((await jobsInHand()) > 0) return true;
      doomed.kill("SIGCONT");
    });
    await kill(doomed);
    expect(done).toBeLessThan(options.games);
    await workerProcess();
    expect(await report).toStrictEqual(simulate(createGame(level), options));
    await expectNothingLeft();
  });

  it("counts a job once if it is answered twice", async () => {
    const report = send(level);
    const stopped = await worker({ onJob: () => void stopped.close() });
    const key = await until(async () => (await client.keys("*:answers"))[0]);
    await client.rpush(key, await client.lindex(key, 0));
    await worker();
    expect(await report).toStrictEqual(simulate(createGame(level), run));
  });

  it("plays with the mechanics that both sides were given", async () => {
    const mechanics = fixture("tax");
    await worker({ mechanics });
    const expected = simulate(createGame(level, await loadMechanics(mechanics)), run);
    expect(await send(level, { mechanics })).toStrictEqual(expected);
  });

  it("runs from the command line", async () => {
    const command = (...words) => ["dist/cli.js", ...words, "--redis", server.url];
    const child = spawn(process.execPath, command("worker", "--threads", "1"));
    onTestFinished(() => kill(child));
    await printed(child, "Ready");
    const playtest = command("playtest", "shaped", "--bot", "greedy", "--games", "60", "--seed", "queue", "--json");
    const { stdout } = await promisify(execFile)(process.execPath, playtest);
    expect(JSON.parse(stdout)).toMatchObject([simulate(createGame({ preset: "shaped" }), run)]);
    child.kill("SIGTERM");
    expect(await once(child, "exit")).toEqual([0, null]);
  });

  it("stops when it is told to, and takes its jobs back", async () => {
    await worker();
    const stop = new AbortController();
    const options = { games: 5000, signal: stop.signal, onProgress: () => stop.abort(new Error("enough")) };
    await expect(send(level, options)).rejects.toThrow("enough");
    await expectNothingLeft();
  });
});

describe("a worker", () => {
  it("never loads a module that only the sender named", async () => {
    await worker();
    const error = await failureOf(send(level, { mechanics: fixture("tax") }));
    expect([error.code, error.message]).toEqual(["bad-level", expect.stringMatching(/worker.*needs "tax"/)]);
  });

  it("plays with every start option", async () => {
    const { mechanics } = EVERY_REMOTE_START;
    await worker({ mechanics });
    const game = createGame(level, await loadMechanics(mechanics));
    const report = await send(level, { ...EVERY_REMOTE_START, games: 5 });
    expect(report).toStrictEqual(simulate(game, { ...run, ...EVERY_START, games: 5 }));
    report.samples.forEach(expectEveryStart);
  });

  it("refuses a run from another version, and ignores a module that an order names", async () => {
    for (const [change, expected] of [
      [{ release: "0.0.1" }, /sender "0.0.1"/],
      [{ mechanics: fixture("tax") }, /needs "tax"/],
    ]) {
      const failure = failureOf(send(level, { mechanics: fixture("tax") }));
      const key = await until(async () => (await client.keys("*:order"))[0]);
      await client.set(key, JSON.stringify({ ...JSON.parse(await client.get(key)), ...change }), "KEEPTTL");
      const started = await worker();
      expect((await failure).message).toMatch(expected);
      await started.close();
    }
  });

  it("refuses a run whose mechanics have the same names as its own, but other code", async () => {
    const stale = folder({ "tax.mjs": 'export default { name: "tax", afterMove: (context) => context.score(-1) };' });
    await worker({ mechanics: stale.path("tax.mjs") });
    const error = await failureOf(send(level, { mechanics: fixture("tax") }));
    expect([error.code, error.message]).toEqual(["job-failed", expect.stringMatching(/mechanics differs/)]);
  });

  it("outlasts a restart of Redis, which the sender reports", async () => {
    const troubles = [];
    await worker({ onError: (error) => troubles.push(error.message) });
    let done = 0;
    const failure = failureOf(send(level, { games: 50_000, onProgress: (games) => (done = games) }));
    await until(() => done > 0);
    await server.stop();
    await until(() => troubles.length > 0);
    server = await startRedis({ password: PASSWORD, port: server.port });
    expect(await failure).toMatchObject({ code: "redis-failed", message: expect.stringMatching(/^lost Redis/) });
    expect((await send(level)).games).toBe(run.games);
  });

  it("hands back the job that it holds when it is closed", async () => {
    const mechanics = fixture("faulty");
    const stop = new AbortController();
    const started = await worker({ mechanics });
    const failure = failureOf(send({ ...level, mechanics: ["spinner"] }, { mechanics, signal: stop.signal }));
    await until(() => client.keys("*:lock").then((locks) => locks.length));
    await sleep(500);
    await started.close();
    expect([await jobsInHand(), await client.llen("tilefall:playtest:wait")]).toEqual([0, 6]);
    stop.abort();
    await failure;
  });

  it.each(["running", "gone"])("lets its process end when it is closed, with Redis %s", async (state) => {
    const child = await workerProcess();
    if (state === "gone") await server.stop();
    child.stdin.end();
    expect(await once(child, "exit")).toEqual([0, null]);
  });
});

describe("a run that cannot finish", () => {
  it("says that there are no workers", async () => {
    const error = await failureOf(send(level, { waitMs: 300 }));
    expect([error.code, error.message]).toEqual(["no-workers", expect.stringContaining("tilefall worker --redis")]);
    await expectNothingLeft();
  });

  it("says so too when the only worker dies with a job in hand", async () => {
    const mechanics = fixture("faulty");
    const child = await workerProcess(mechanics);
    const failure = failureOf(send({ ...level, mechanics: ["spinner"] }, { mechanics, waitMs: 2000 }));
    await until(jobsInHand);
    await kill(child);
    expect((await failure).code).toBe("no-workers");
  });

  it.each([
    ["quitter", "job-failed", /games \d+ to \d+ keeps failing: .*exited/],
    ["thrower", "bad-mechanic", /the belt is jammed/],
  ])("says why a job keeps failing: %s", async (name, code, message) => {
    const mechanics = fixture("faulty");
    await worker({ mechanics });
    const error = await failureOf(send({ ...level, mechanics: [name] }, { mechanics }));
    expect([error.code, error.message]).toEqual([code, expect.stringMatching(message)]);
    await expectNothingLeft();
  });

  it("says that Redis went away", async () => {
    const failure = failureOf(send(level, { waitMs: 60_000 }));
    await until(async () => (await client.keys("*:order")).length);
    await server.stop();
    expect((await failure).message).toMatch(`lost Redis at 127.0.0.1:${server.port}`);
  });

  it.each([
    ["a closed port", freePort, /ECONNREFUSED/],
    ["a wrong password", () => server.port, /WRONGPASS/],
    ["a server that never answers", silentPort, /no answer/],
  ])("names the host and not the password, for %s", async (_, portOf, reason) => {
    const port = await portOf();
    const redis = `redis://:hunter2@127.0.0.1:${port}`;
    for (const error of await Promise.all([send(level, { redis }), startWorker({ redis })].map(failureOf))) {
      expect(error.code).toBe("redis-failed");
      expect(error.message).toMatch(`cannot connect to Redis at 127.0.0.1:${port}`);
      expect(error.message).toMatch(reason);
      expect(JSON.stringify([error.stack, error, error.cause])).not.toContain("hunter2");
    }
  });
});

async function silentPort() {
  const silent = createServer((socket) => socket.resume()).listen(0, "127.0.0.1");
  onTestFinished(() => void silent.close());
  await once(silent, "listening");
  return silent.address().port;
}
