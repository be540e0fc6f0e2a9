// Servers that are not the plain, healthy Redis of the other tests.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:tls";
import { Queue, Worker } from "bullmq";
import { Redis } from "ioredis";
import { createGame } from "tilefall";
import { simulate } from "tilefall/bots";
import { simulateOnQueue, startWorker } from "tilefall/queue";
import { expect, it, onTestFinished, vi } from "vitest";
import { CLI, folder } from "../cli/support.js";
import { PATIENCE } from "./support/patience.js";
import { freePort, kill, printed, startRedis } from "./support/redis.js";

const level = { preset: "shaped" };
const run = { bot: "random", games: 200, seed: "queue" };
const until = (test) => vi.waitUntil(test, { timeout: PATIENCE, interval: 5 });

async function redisWith(options) {
  const server = await startRedis({ dir: folder().root, ...options });
  const client = new Redis(server.url).on("error", () => {});
  onTestFinished(() => (client.disconnect(), server.stop()));
  return { ...server, client };
}

async function worker(redis, options) {
  const started = await startWorker({ redis, threads: 1, ...options });
  onTestFinished(() => started.close());
  return started;
}

function start(args, env) {
  const child = spawn(process.execPath, [CLI, ...args], { env: { ...process.env, ...env } });
  onTestFinished(() => kill(child));
  return child;
}

async function ended(child) {
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output += chunk));
  const [status] = await once(child, "close");
  return { status, output };
}

/** Both commands must end by themselves, and say why. */
async function expectRefusal(url, message) {
  const commands = [["worker"], ["playtest", "shaped"]];
  for (const { status, output } of await Promise.all(commands.map((args) => ended(start([...args, "--redis", url]))))) {
    expect([status, output]).toEqual([2, expect.stringMatching(message)]);
    expect(output).not.toMatch(/Ready,|\n\s+at /);
  }
}

it("finishes a run when Redis comes back from an older snapshot", async () => {
  const dir = folder().root;
  const { url, port, client, stop } = await redisWith({ dir });
  let done = 0;
  const report = simulateOnQueue(level, { ...run, redis: url, waitMs: 60_000, onProgress: (games) => (done = games) });
  await until(async () => (await client.llen("tilefall:playtest:wait")) === 20);
  await client.save();
  const first = await worker(url, { onJob: () => void first.close() });
  await until(() => done > 0);
  await first.close();
  // The jobs come back in another order, so that the answers which were read are not those that take their places.
  await stop();
  const restored = await redisWith({ dir, port });
  await restored.client.rpoplpush("tilefall:playtest:wait", "tilefall:playtest:wait");
  await worker(url);
  expect(await report).toStrictEqual(simulate(createGame(level), run));
});

it("sends a job again that Redis has lost", async () => {
  const { url, client } = await redisWith();
  const report = simulateOnQueue(level, { ...run, redis: url });
  await client.del(`tilefall:playtest:${await until(() => client.rpop("tilefall:playtest:wait"))}`);
  await worker(url);
  expect(await report).toStrictEqual(simulate(createGame(level), run));
});

it("fails by name if Redis keeps losing a job", async () => {
  const { url, client } = await redisWith();
  const loser = setInterval(async () => {
    const id = await client.rpop("tilefall:playtest:wait").catch(() => null);
    if (id) client.del(`tilefall:playtest:${id}`).catch(() => null);
  }, 20);
  onTestFinished(() => clearInterval(loser));
  await expect(simulateOnQueue(level, { ...run, games: 10, redis: url, waitMs: 60_000 })).rejects.toMatchObject({
    code: "redis-failed",
    message: expect.stringMatching(/keeps losing/),
  });
});

it.each([
  ["-@dangerous", /tilefall: .*'info'.*must be allowed INFO/],
  ["-@scripting", /tilefall: .*'eval/],
])("names what a user with %s may not do", async (rule, message) => {
  const { port, client } = await redisWith();
  await client.acl("SETUSER", "player", "on", ">hunter2", "~*", "&*", "+@all", rule);
  await expectRefusal(`redis://player:hunter2@127.0.0.1:${port}`, message);
});

it.each(["keyPrefix=a", "maxRetriesPerRequest=3"])("refuses ?%s in the URL", async (setting) => {
  const { url } = await redisWith();
  await expectRefusal(`${url}?${setting}`, `tilefall: redis: remove "${setting.split("=")[0]}"`);
});

it.each([
  "connectTimeout=5000&tls=false&keepAlive=1000&noDelay=false&family=4&protocol=2",
  "commandTimeout=1500&socketTimeout=1500&blockingTimeout=500&disconnectTimeout=50",
  "enableOfflineQueue=false&lazyConnect=false&stringNumbers=true&enableReadyCheck=false",
])("plays with ?%s in the URL", async (query) => {
  const { url, client } = await redisWith();
  const redis = `${url}?db=2&${query}`;
  const troubles = [];
  await worker(redis, { onError: (error) => troubles.push(error) });
  // A whole wait for a job has to pass, as it is longer than those time limits.
  await until(async () => /cmdstat_bzpopmin:calls=[2-9]/.test(await client.info("commandstats")));
  expect(await simulateOnQueue(level, { ...run, redis })).toStrictEqual(simulate(createGame(level), run));
  expect([troubles, (await client.info("keyspace")).match(/db\d+/g)]).toEqual([[], ["db2"]]);
});

it.each([
  ["?connectTimeout=soon", /tilefall: redis: "connectTimeout" in the URL must be/],
  ["?tsl=true", /tilefall: redis: unknown URL option "tsl"/],
  ["/99", /tilefall: cannot connect.*DB index is out of range/],
])("refuses %s in the URL by name", async (rest, message) => {
  await expectRefusal((await redisWith()).url + rest, message);
});

it("refuses a cluster by name", async () => {
  const { url, client } = await redisWith({
    more: ["--cluster-enabled", "yes", "--cluster-port", `${await freePort()}`],
  });
  await client.cluster("ADDSLOTSRANGE", 0, 16383);
  await until(async () => (await client.cluster("INFO")).includes("cluster_state:ok"));
  await expectRefusal(url, /it is a cluster/);
});

it.each([
  ["rediss", ""],
  ["redis", "?tls=true"],
])("names the host when it opens a TLS connection for %s://host%s", async (scheme, query) => {
  const names = [];
  const SNICallback = (name, answer) => (names.push(name), answer(new Error("no certificate")));
  const server = createServer({ SNICallback }).listen(0, "localhost");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const redis = `${scheme}://localhost:${server.address().port}${query}`;
  await expect(startWorker({ redis })).rejects.toMatchObject({ code: "redis-failed" });
  expect(names).toEqual(["localhost"]);
});

it("removes a failed job that no sender has come for", async () => {
  const { url, client } = await redisWith();
  const connection = new Redis(url, { maxRetriesPerRequest: null });
  onTestFinished(() => connection.disconnect());
  const options = { connection, prefix: "tilefall" };
  const queue = new Queue("playtest", options);
  await queue.addBulk(["old", "recent"].map((jobId) => ({ name: "games", data: {}, opts: { jobId } })));
  const failing = new Worker("playtest", () => Promise.reject(new Error("no")), options);
  await until(async () => (await queue.getFailedCount()) === 2);
  await Promise.all([failing.close(), queue.close()]);
  await client.zadd("tilefall:playtest:failed", 1, "old");
  await client.hset("tilefall:playtest:old", "finishedOn", 1);
  await worker(url);
  await expect.poll(() => client.zrange("tilefall:playtest:failed", 0, -1)).toEqual(["recent"]);
});

it("takes the URL from the environment", async () => {
  const { url } = await redisWith({ password: "hunter2" });
  const env = { TILEFALL_REDIS_URL: url };
  const child = start(["worker", "--threads", "1"], env);
  await printed(child, "Ready");
  const playtest = ["playtest", "shaped", "--bot", "random", "--games"];
  expect((await ended(start([...playtest, "20"], env))).status).toBe(0);
  expect((await ended(start([...playtest, "7", "--threads", "1"], env))).status).toBe(0);
  child.kill("SIGTERM");
  expect((await ended(child)).output).toContain("after 20 games");
});
