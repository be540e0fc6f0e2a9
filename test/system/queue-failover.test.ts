import { setTimeout as sleep } from "node:timers/promises";
import { Redis } from "ioredis";
import { createGame } from "tilefall";
import { simulate } from "tilefall/bots";
import { simulateOnQueue, startWorker } from "tilefall/queue";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { startPair } from "./support/failover.js";
import { PATIENCE } from "./support/patience.js";
import { startRedis } from "./support/redis.js";

const level = { preset: "shaped" };
const run = { bot: "random", games: 40, seed: "failover" };
const until = (test) => vi.waitUntil(test, { timeout: PATIENCE, interval: 5 });

async function worker(redis, options) {
  const started = await startWorker({ redis, threads: 1, ...options });
  onTestFinished(() => started.close());
  return started;
}

/** What becomes of the old primary. */
const FATES = {
  "becomes a replica": (pair) => pair.demote(),
  "becomes a replica that serves nothing": async ({ old }) => {
    await old.client.config("SET", "replica-serve-stale-data", "no");
    await old.client.replicaof("127.0.0.1", old.port);
  },
  "takes no writes without a replica": ({ old }) => old.client.config("SET", "min-replicas-to-write", 1),
  "falls silent": ({ old }) => old.freeze(),
  dies: ({ old }) => old.stop(),
};

describe.each(Object.entries(FATES))("when the old primary %s", (_, befall) => {
  async function failOver(pair) {
    await pair.promote();
    pair.moveAddress();
    await befall(pair);
  }

  it("an idle worker takes jobs from the new one", async () => {
    const pair = await startPair();
    await worker(pair.url);
    await failOver(pair);
    const report = await simulateOnQueue(level, { ...run, redis: pair.url, waitMs: 30_000 });
    expect(report).toStrictEqual(simulate(createGame(level), run));
  });

  it("a run goes on, and gives the report of one thread", async () => {
    const pair = await startPair();
    const options = { ...run, bot: "greedy", games: 1000 };
    let done = 0;
    await worker(pair.url, { threads: 2 });
    const onProgress = (games) => (done = games);
    const report = simulateOnQueue(level, { ...options, redis: pair.url, waitMs: 1000, onProgress });
    await until(() => done > 0);
    await failOver(pair);
    expect(done).toBeLessThan(options.games);
    expect(await report).toStrictEqual(simulate(createGame(level), options));
  });
});

it("keeps a worker trying until the address moves, and reports the refusal once", async () => {
  const pair = await startPair();
  const troubles = [];
  await worker(pair.url, { onError: ({ message }) => troubles.push(message) });
  const connections = async () => Number(/total_connections_received:(\d+)/.exec(await pair.old.client.info())[1]);
  const before = await connections();
  await pair.promote();
  await pair.demote();
  await until(async () => (await connections()) > before + 10);
  pair.moveAddress();
  expect((await simulateOnQueue(level, { ...run, redis: pair.url })).games).toBe(run.games);
  expect(troubles).toContainEqual(expect.stringMatching(/READONLY.*it is a replica/));
  expect(troubles).toEqual([...new Set(troubles)]);
});

it("names the replica to a sender whose address never moves", async () => {
  const pair = await startPair();
  const failure = simulateOnQueue(level, { ...run, redis: pair.url, waitMs: 60_000 }).catch((error) => error);
  await until(async () => (await pair.old.client.llen("tilefall:playtest:wait")) === 4);
  await pair.promote();
  await pair.demote();
  expect(await failure).toMatchObject({ code: "redis-failed", message: expect.stringMatching(/it is a replica/) });
});

it("refuses a replica at the start", async () => {
  const redis = (await startPair()).next.url;
  const refusal = { code: "redis-failed", message: expect.stringMatching(/^cannot connect.*it is a replica/) };
  await expect(startWorker({ redis })).rejects.toMatchObject(refusal);
  await expect(simulateOnQueue(level, { ...run, redis })).rejects.toMatchObject(refusal);
});

it("leaves no connection open when a worker is closed just before it would have reconnected", async () => {
  const { url, port, stop } = await startRedis();
  onTestFinished(stop);
  const started = await worker(url);
  await sleep(500);
  await stop();
  // By then BullMQ has given up its wait for a job, and waits for the connection.
  await sleep(4000);
  onTestFinished((await startRedis({ port })).stop);
  await started.close();
  await sleep(500);
  const client = new Redis(url);
  onTestFinished(() => client.disconnect());
  await expect.poll(() => client.info("clients")).toContain("connected_clients:1\r");
});
