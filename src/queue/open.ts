import type { Queue } from "bullmq";
import type { Redis } from "ioredis";
import { PATIENCE, type Address } from "./connect.js";
import type { Peers } from "./peers.js";
import { LEASE, PREFIX, QUEUE, type JobData } from "./protocol.js";
import { within } from "./within.js";

const MOST_SWEPT = 10_000;

/** Removes the failed jobs that no sender has come for. BullMQ's own `age` is tested only when another job fails. */
export async function sweepFailed(queue: Queue<JobData>): Promise<void> {
  await queue.clean(1000 * LEASE, MOST_SWEPT, "failed");
}

/** The queue, once BullMQ has accepted the server and run a script on it. If it cannot, this disconnects and throws. */
export async function openQueue(peers: Peers, redis: Redis, address: Address): Promise<Queue<JobData>> {
  try {
    const streams = { events: { maxLen: 100 } };
    const queue = new peers.Queue<JobData>(QUEUE, { connection: redis, prefix: PREFIX, streams });
    // The command that an error breaks also rejects, and the error is reported there.
    queue.on("error", () => undefined);
    await within(PATIENCE, sweepFailed(queue));
    return queue;
  } catch (error) {
    redis.disconnect();
    throw address.failure("cannot use", error);
  }
}
