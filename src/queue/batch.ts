// The jobs of one run, as its sender sees them.
import { randomUUID } from "node:crypto";
import type { Queue } from "bullmq";
import type { Redis } from "ioredis";
import { TilefallError } from "../core/errors.js";
import { release } from "../node/installed.js";
import type { Outcome } from "../node/outcome.js";
import type { Order, Range } from "../node/plan.js";
import { answersKey, LEASE, orderKey, PULSE_KEY, type Answer, type JobData, type StoredOrder } from "./protocol.js";

const ATTEMPTS = 3;

export class Batch {
  private readonly run = randomUUID();
  private readonly redis: Redis;
  private readonly queue: Queue<JobData>;
  /** By job id. A job can run twice, and only its first answer counts. */
  private readonly unanswered: Map<string, Range>;
  private answersRead = 0;

  constructor(redis: Redis, queue: Queue<JobData>, ranges: readonly Range[]) {
    this.redis = redis;
    this.queue = queue;
    this.unanswered = new Map(ranges.map((range) => [this.jobId(range.from), range]));
  }

  get isDone(): boolean {
    return this.unanswered.size === 0;
  }

  async send(order: Order): Promise<void> {
    const { run } = this;
    const stored: StoredOrder = { ...order, release: release() };
    await this.redis.set(orderKey(run), JSON.stringify(stored), "EX", LEASE);
    const opts = { attempts: ATTEMPTS, removeOnComplete: true, removeOnFail: { age: LEASE } };
    await this.queue.addBulk(
      Array.from(this.unanswered, ([jobId, range]) => ({
        name: "games",
        data: { run, ...range },
        opts: { ...opts, jobId },
      })),
    );
  }

  /** The answers that have come since the last call. Throws if one never will. */
  async collect(): Promise<Outcome[]> {
    const { redis, run } = this;
    const [held, , answers, failed] = await Promise.all([
      redis.expire(orderKey(run), LEASE),
      redis.expire(answersKey(run), LEASE),
      redis.lrange(answersKey(run), this.answersRead, -1),
      this.queue.getRanges(["failed"], 0, -1),
    ]);
    if (!held) throw new Error("the run is gone from it, as after a restart or a flush");
    this.answersRead += answers.length;
    const fresh = answers
      .map((text) => JSON.parse(text) as Answer)
      .filter(({ from }) => this.unanswered.delete(this.jobId(from)));
    const lost = failed.find((id) => this.unanswered.has(id));
    if (lost !== undefined) throw await this.failureOf(lost);
    return fresh.map(({ outcome }) => outcome);
  }

  async hasWorkers(): Promise<boolean> {
    return (await this.redis.exists(PULSE_KEY)) > 0;
  }

  /** A job that a worker holds cannot be removed. It finds its order gone, and goes when it ends. */
  async remove(): Promise<void> {
    await this.redis.del(orderKey(this.run), answersKey(this.run));
    await Promise.all(Array.from(this.unanswered.keys(), (id) => this.queue.remove(id)));
  }

  private jobId(from: number): string {
    return `${this.run}-${from}`;
  }

  private async failureOf(id: string): Promise<TilefallError> {
    const { from, to } = this.unanswered.get(id) ?? { from: 0, to: 0 };
    const reason = (await this.queue.getJob(id))?.failedReason ?? "no reason given";
    return new TilefallError("job-failed", `the job for games ${from} to ${to - 1} keeps failing: ${reason}`);
  }
}
