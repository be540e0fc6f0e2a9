import type { Job } from "bullmq";
import { badArgument, quote } from "../core/errors.js";
import { isRecord } from "../core/json.js";
import { checkSpelling } from "../core/options.js";
import { hashOfModule } from "../node/module-hash.js";
import { release } from "../node/installed.js";
import { modulePath } from "../node/load-mechanics.js";
import type { PlayOutcome } from "../node/outcome.js";
import { openPool, readThreads } from "../node/pool.js";
import { connect, PATIENCE, readAddress } from "./connect.js";
import { retryDelay, watchDuplicates } from "./failover.js";
import { openQueue, sweepFailed } from "./open.js";
import { loadPeers } from "./peers.js";
import {
  answersKey,
  LEASE,
  orderKey,
  PREFIX,
  PULSE_KEY,
  QUEUE,
  type Answer,
  type JobData,
  type StoredOrder,
} from "./protocol.js";
import { within } from "./within.js";

/** Where a worker finds its jobs, and what it plays them with. */
export interface WorkerOptions {
  /** A URL such as `redis://localhost:6379`. Add a database, as in `/3`, for a queue apart from others. */
  readonly redis: string;
  /** The path or file URL of a module of mechanics. It is the only code that the worker loads, whatever a job says. */
  readonly mechanics?: string | URL;
  /** How many threads play, from 1 to 256. One for each core unless given. */
  readonly threads?: number;
  /** Called after each job, with the number of its games. */
  readonly onJob?: (games: number) => void;
  /** Called for trouble that does not stop the worker, such as a failed job or a lost connection. */
  readonly onError?: (error: Error) => void;
}

/** A worker that is taking jobs. */
export interface QueueWorker {
  /** Hands the jobs that it holds back to the queue, for other workers, and lets the process end. */
  close(): Promise<void>;
}

/** In milliseconds. A job whose worker dies is with another within about ten seconds. */
const TIMES = { pulse: 1000, lock: 6000, stallCheck: 2000, retry: 2000, wait: 2000, close: 2000, sweep: 60_000 };
const MOST_STALLS = 5;

/**
 * Stores an answer, unless its sender has cleaned up. It is one command, so that it can be sent again after a failover,
 * which a transaction cannot.
 */
const STORE_ANSWER = `
  if redis.call("EXISTS", KEYS[1]) == 0 then return end
  redis.call("RPUSH", KEYS[2], ARGV[1])
  redis.call("EXPIRE", KEYS[2], ARGV[2])`;

const ignore = (): void => undefined;

/**
 * Plays the games that `simulateOnQueue` sends, until it is closed. It resolves once it can take jobs.
 *
 * @example
 * ```ts
 * const worker = await startWorker({ redis: "redis://localhost:6379" });
 * process.once("SIGTERM", () => void worker.close());
 * ```
 */
export async function startWorker(options: WorkerOptions): Promise<QueueWorker> {
  if (!isRecord(options)) badArgument("options", "an object such as { redis: url }", options);
  const { onJob, onError } = checkSpelling(options, {
    redis: true,
    mechanics: true,
    threads: true,
    onJob: true,
    onError: true,
  });
  const address = readAddress(options.redis);
  const threads = readThreads(options.threads);
  const mechanics = options.mechanics === undefined ? undefined : modulePath(options.mechanics);
  const moduleHash = mechanics === undefined ? undefined : await hashOfModule(mechanics);
  const ownRelease = release();
  const peers = await loadPeers();
  let closing: Promise<void> | undefined;
  const redis = await connect(peers.Redis, address, {
    maxRetriesPerRequest: null,
    retryStrategy: (tries) => (closing ? null : retryDelay(tries)),
  });
  const queue = await openQueue(peers, redis, address);
  // Games run on threads, so that the main thread is free to renew its locks.
  const pool = openPool(threads);

  const play = async ({ data: { run, from, to } }: Job<JobData>): Promise<void> => {
    const stored = await redis.get(orderKey(run));
    if (stored === null) return;
    const order = JSON.parse(stored) as StoredOrder;
    const outcome =
      mismatch(order, ownRelease, moduleHash) ?? (await pool.run({ order, range: { from, to }, mechanics }));
    const answer: Answer = { from, outcome };
    await redis.eval(STORE_ANSWER, 2, orderKey(run), answersKey(run), JSON.stringify(answer), LEASE);
    if ("tally" in outcome) onJob?.(outcome.tally.games);
    else onError?.(new Error(`a job was refused: ${outcome.problems.join("; ")}`));
  };
  const inHand = new Set<Job<JobData>>();
  const take = async (job: Job<JobData>): Promise<void> => {
    inHand.add(job);
    try {
      await play(job);
    } catch (error) {
      // A failed job stays for its sender to see, so one whose sender has gone must not fail.
      if (await redis.exists(orderKey(job.data.run))) throw error;
    } finally {
      inHand.delete(job);
    }
  };
  const endDuplicates = watchDuplicates(redis);
  const worker = new peers.Worker<JobData>(QUEUE, take, {
    // A worker that runs on a connection which failed to start retries in a busy loop, so it is run only once it is
    // ready.
    autorun: false,
    connection: redis,
    prefix: PREFIX,
    concurrency: threads,
    lockDuration: TIMES.lock,
    stalledInterval: TIMES.stallCheck,
    maxStalledCount: MOST_STALLS,
    runRetryDelay: TIMES.retry,
    // In seconds. A wait for a job must end well before its connection would count as silent.
    drainDelay: TIMES.wait / 1000,
  });

  // Each try at reconnecting fails in the same words, so they are reported once, until Redis takes a write again.
  const troubles = new Set<string>();
  const report = (error: unknown): void => {
    const trouble = address.failure("trouble with", error);
    if (!closing && !troubles.has(trouble.message)) onError?.(trouble);
    troubles.add(trouble.message);
  };
  worker.on("error", report);
  redis.on("refused", report);
  worker.on("failed", (_, { message }) => !closing && onError?.(new Error(`a job failed: ${message}`)));

  // One at a time: beats would pile up during a failover, and keep a dead connection from falling silent.
  let isBeating = false;
  const beat = (): void => {
    if (isBeating) return;
    isBeating = true;
    void redis
      .set(PULSE_KEY, 1, "PX", 3 * TIMES.pulse)
      .then(() => troubles.clear(), ignore)
      .finally(() => (isBeating = false));
  };
  const sweep = (): void => {
    if (redis.status === "ready") sweepFailed(queue).catch(ignore);
  };
  const timers: NodeJS.Timeout[] = [];

  const close = async (): Promise<void> => {
    timers.forEach(clearInterval);
    await worker.pause(true);
    // Early releases of BullMQ 5 cannot hand a job back. It then returns to the queue when its lock runs out.
    const handBack = async (job: Job<JobData>): Promise<unknown> => job.moveToWait(job.token);
    await within(TIMES.close, Promise.all(Array.from(inHand, handBack))).catch(ignore);
    await within(TIMES.close, Promise.all([worker.close(true), queue.close()])).catch(ignore);
    endDuplicates();
    redis.disconnect();
    await pool.destroy();
  };

  try {
    await within(PATIENCE, worker.waitUntilReady());
  } catch (error) {
    await (closing = close());
    throw address.failure("cannot use", error);
  }
  worker.run().catch(report);
  timers.push(setInterval(beat, TIMES.pulse), setInterval(sweep, TIMES.sweep));
  beat();
  return { close: () => (closing ??= close()) };
}

/** Refuses an order that this worker might play differently from its sender. */
function mismatch(order: StoredOrder, ownRelease: string, moduleHash: string | undefined): PlayOutcome | undefined {
  const refusal = (problem: string): PlayOutcome => ({ code: "job-failed", problems: [problem] });
  if (order.release !== ownRelease) {
    const versions = `a worker runs tilefall ${quote(ownRelease)}, but the sender ${quote(order.release)}`;
    return refusal(`${versions}. Install one version on both`);
  }
  // A worker with no module needs no check, since `createGame` refuses a level whose mechanics are missing.
  if (moduleHash && order.moduleHash && moduleHash !== order.moduleHash) {
    return refusal("a worker's module of mechanics differs from the sender's. Start it again with the same one");
  }
  return undefined;
}
