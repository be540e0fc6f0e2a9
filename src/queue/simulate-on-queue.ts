import { setTimeout as sleep } from "node:timers/promises";
import type { Level } from "../api/level.js";
import type { Report } from "../bots/types.js";
import { checkInteger, TilefallError } from "../core/errors.js";
import type { OptionNames } from "../core/options.js";
import { tallyOf } from "../node/outcome.js";
import { prepareRun, REMOTE_OPTIONS, splitGames, type RemoteOptions } from "../node/remote-run.js";
import { Batch } from "./batch.js";
import { connect, PATIENCE, readAddress } from "./connect.js";
import { openQueue } from "./open.js";
import { loadPeers } from "./peers.js";
import { within } from "./within.js";

/** A run on the workers of a queue. Each worker must have been given the same `mechanics`, which are not sent. */
export interface QueueOptions extends RemoteOptions {
  /** A URL such as `redis://localhost:6379`. */
  readonly redis: string;
  /** How many milliseconds to wait while no worker is running: 10,000 unless given. */
  readonly waitMs?: number;
}

const QUEUE_OPTIONS: OptionNames<QueueOptions> = { ...REMOTE_OPTIONS, redis: true, waitMs: true };

const MOST_JOBS = 500;
const FEWEST_GAMES_A_JOB = 10;
const POLL_MS = 100;
const CLEANUP_MS = 2000;

/**
 * Has a bot play a level many times, on every worker that `startWorker` has started on this Redis. The report is the
 * same as that of `simulate`. If a worker dies, others take over its games.
 *
 * @example
 * ```ts
 * const report = await simulateOnQueue(level, { bot: "lookahead", games: 100_000, seed: 1, redis: "redis://localhost" });
 * ```
 */
export async function simulateOnQueue(level: Level, options: QueueOptions): Promise<Report> {
  const remote = await prepareRun(level, options, QUEUE_OPTIONS);
  const { games } = remote.order.run;
  const address = readAddress(options.redis);
  const waitMs = checkInteger("waitMs", options.waitMs ?? 10_000, 0);
  const peers = await loadPeers();
  const redis = await connect(peers.Redis, address, { maxRetriesPerRequest: null });
  const queue = await openQueue(peers, redis, address);
  const ask = <T>(question: Promise<T>): Promise<T> =>
    within(PATIENCE, question).catch((error: unknown) => {
      throw error instanceof TilefallError ? error : address.failure("lost", error);
    });

  const batch = new Batch(redis, queue, splitGames(games, Math.min(MOST_JOBS, Math.ceil(games / FEWEST_GAMES_A_JOB))));
  try {
    await ask(batch.send(remote.order));
    for (let seen = performance.now(); !batch.isDone;) {
      await sleep(POLL_MS);
      options.signal?.throwIfAborted();
      const outcomes = await ask(batch.collect());
      for (const outcome of outcomes) remote.add(tallyOf(outcome, "on a worker: "));
      if (outcomes.length > 0 || (await ask(batch.hasWorkers()))) seen = performance.now();
      else if (performance.now() - seen >= waitMs) throw noWorkers(address.name, waitMs);
    }
  } finally {
    // If Redis has gone, what is left there expires.
    await within(CLEANUP_MS, Promise.allSettled([batch.remove().finally(() => queue.close())])).catch(() => undefined);
    redis.disconnect();
  }
  return remote.report();
}

function noWorkers(place: string, waitMs: number): TilefallError {
  const problem = `no worker has been running on Redis at ${place} for ${waitMs / 1000} seconds`;
  return new TilefallError("no-workers", `${problem}. Start one with "tilefall worker --redis" and the same URL`);
}
