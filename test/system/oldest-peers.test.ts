import { spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createGame } from "tilefall";
import { simulate } from "tilefall/bots";
import { simulateOnQueue } from "tilefall/queue";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { OLDEST_PEERS } from "../../src/core/peer-version.js";
import { run } from "../package/support.js";
import { startPair } from "./support/failover.js";
import { installPacked } from "./support/install.js";
import { kill, printed as hasPrinted, startRedis } from "./support/redis.js";

const app = mkdtempSync(join(tmpdir(), "tilefall-peers-"));
const oldest = Object.entries(OLDEST_PEERS).map(([name, version]) => `${name}@${version}`);

function printedBy(script) {
  writeFileSync(join(app, "app.mjs"), script);
  return run(app, process.execPath, "app.mjs");
}

beforeAll(() => void installPacked(app, "--ignore-scripts", "--save-exact", ...oldest));
afterAll(() => rmSync(app, { recursive: true }));

it("finds and shrinks a broken promise with the oldest fast-check", () => {
  const printed = printedBy(`
    import fc from "fast-check";
    import { createGame } from "tilefall";
    import { arbBoard, arbLevel, arbPlaythrough, checkGame } from "tilefall/testing";
    const game = createGame({ preset: "saga" });
    fc.assert(fc.property(arbBoard(), arbLevel(), arbPlaythrough(game), () => true), { seed: 1, numRuns: 10 });
    checkGame(game, { runs: 3 });
    let calls = 0;
    try {
      checkGame(createGame({ preset: "matchThree" }, [{ name: "leaky", afterMove: (context) => context.score(++calls) }]));
    } catch (error) {
      console.log(error.code, error.message.includes("const game = createGame("));
    }`);
  expect(printed).toBe("check-failed true");
});

it("plays on a queue with the oldest BullMQ and ioredis", async () => {
  const server = await startRedis();
  onTestFinished(() => server.stop());
  const [level, options] = [{ preset: "sameGame" }, { bot: "random", games: 40, seed: 1 }];
  const printed = printedBy(`
    import { simulateOnQueue, startWorker } from "tilefall/queue";
    const worker = await startWorker({ redis: "${server.url}", threads: 1 });
    const report = await simulateOnQueue(${JSON.stringify(level)}, ${JSON.stringify({ ...options, redis: server.url })});
    await worker.close();
    console.log(JSON.stringify(report));`);
  expect(JSON.parse(printed)).toEqual(simulate(createGame(level), options));
});

it("closes a worker that has a job in hand with the oldest BullMQ", async () => {
  const server = await startRedis();
  onTestFinished(() => server.stop());
  writeFileSync(
    join(app, "stuck.mjs"),
    'export default { name: "stuck", afterMove() { new BroadcastChannel("stuck").postMessage(0); for (;;); } };',
  );
  const printed = printedBy(`
    import { once } from "node:events";
    import { simulateOnQueue, startWorker } from "tilefall/queue";
    const [channel, stop] = [new BroadcastChannel("stuck"), new AbortController()];
    const shared = { redis: "${server.url}", mechanics: "stuck.mjs" };
    const worker = await startWorker({ ...shared, threads: 1 });
    const run = { ...shared, bot: "random", games: 1, seed: 1, signal: stop.signal };
    const sent = simulateOnQueue({ preset: "sameGame" }, run).catch(({ name }) => name);
    await once(channel, "message");
    channel.close();
    await worker.close();
    stop.abort();
    console.log(await sent);`);
  expect(printed).toBe("AbortError");
});

it.each([
  ["a replica", (pair) => pair.demote()],
  ["silent", (pair) => pair.old.freeze()],
])("leaves a primary that has become %s with the oldest BullMQ and ioredis", async (_, befall) => {
  const pair = await startPair();
  const command = ["node_modules/tilefall/dist/cli.js", "worker", "--threads", "1", "--redis", pair.url];
  const worker = spawn(process.execPath, command, { cwd: app });
  onTestFinished(() => kill(worker));
  await hasPrinted(worker, "Ready");
  await pair.promote();
  pair.moveAddress();
  await befall(pair);
  const options = { bot: "random", games: 20, seed: 1, redis: pair.url, waitMs: 30_000 };
  expect((await simulateOnQueue({ preset: "sameGame" }, options)).games).toBe(20);
});
