// The jobs of one run, as its sender sees them.
import { randomUUID } from "node:crypto";
import type { Queue } from "bullmq";
import type { Redis } from "ioredis";
import { TilefallError } from "../core/errors.js";
import { release } from "../node/installed.js";
import type { PlayOutcome } from "../node/outcome.js";
import type { Order, GameRange } from "../node/remote-run.js";
import { LONGEST_RETRY_DELAY, LONGEST_SILENCE } from "./failover.js";
import { answersKey, LEASE, orderKey, PULSE_KEY, type Answer, type JobData, type StoredOrder } from "./protocol.js";

const ATTEMPTS = 3;
/** How many polls in a row may bring no answer before the jobs are counted. */
const QUIET_POLLS = 10;

export class Batch {
  private readonly run = randomUUID();
  private readonly redis: Redis;
  private readonly queue: Queue<JobData>;
  /** The ranges that have no answer yet, by job id. A job can run twice, and only its first answer counts. */
  private readonly unanswered: Map<string, GameRange>;
  /** How often each job has had to be sent again. */
  private readonly losses = new Map<string, number>();
  private answersRead = 0;
  private quietPolls = 0;
  private reconnectedAt = -Infinity;

  constructor(redis: Redis, queue: Queue<JobData>, ranges: readonly GameRange[]) {
    this.redis = redis;
    this.queue = queue;
    this.unanswered = new Map(ranges.map((range) => [this.jobId(range.from), range]));
    redis.on("ready", () => (this.reconnectedAt = performance.now()));
  }

  get isDone(): boolean {
    return this.unanswered.size === 0;
  }

  async send(order: Order): Promise<void> {
    const stored: StoredOrder = { ...order, release: release() };
    await this.redis.set(orderKey(this.run), JSON.stringify(stored), "EX", LEASE);
    await this.addJobs(Array.from(this.unanswered));
  }

  /** The answers that have come since the last call. Throws if one never will. */
  async collect(): Promise<PlayOutcome[]> {
    const outcomes = await this.readAnswers();
    this.quietPolls = outcomes.length > 0 ? 0 : this.quietPolls + 1;
    if (this.quietPolls < QUIET_POLLS) return outcomes;
    this.quietPolls = 0;
    return this.recover();
  }

  private async addJobs(jobs: readonly (readonly [id: string, range: GameRange])[]): Promise<void> {
    const { run } = this;
    const opts = { attempts: ATTEMPTS, removeOnComplete: true };
    // Not `addBulk`: ioredis does not send the rest of a pipeline again when a failover has cut it short.
    await Promise.all(jobs.map(([jobId, range]) => this.queue.add("games", { run, ...range }, { ...opts, jobId })));
  }

  /**
   * Recovers the jobs that have left the queue with no answer read. After Redis has gone back to an older snapshot,
   * their answers may lie in the part of the list that counts as read, so the whole list is read again. Jobs that still
   * have no answer are sent again.
   */
  private async recover(): Promise<PlayOutcome[]> {
    const jobs = Array.from(this.unanswered);
    const found = await Promise.all(jobs.map(([id]) => this.redis.exists(this.queue.toKey(id))));
    if (found.every(Boolean)) return [];
    // A job goes only after its answer is stored, so reading after counting misses none.
    this.answersRead = 0;
    const outcomes = await this.readAnswers();
    const lost = jobs.filter(([id], place) => !found[place] && this.unanswered.has(id));
    for (const [id] of lost) {
      const losses = (this.losses.get(id) ?? 0) + 1;
      if (losses >= ATTEMPTS) throw new Error("it keeps losing jobs. Its maxmemory-policy must be noeviction");
      this.losses.set(id, losses);
    }
    if (lost.length > 0) await this.addJobs(lost);
    return outcomes;
  }

  private async readAnswers(): Promise<PlayOutcome[]> {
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

  /** Workers lose Redis when the sender does, so they do not count as gone until they have had the time to come back. */
  async hasWorkers(): Promise<boolean> {
    const hasPulse = (await this.redis.exists(PULSE_KEY)) > 0;
    return hasPulse || performance.now() - this.reconnectedAt < LONGEST_SILENCE + LONGEST_RETRY_DELAY;
  }

  /**
   * Removes the run from Redis. A job that a worker holds cannot be removed, but it stores no answer once the order is
   * gone.
   */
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
