import type { Report } from "../bots/types.js";
import { tallyOf } from "./outcome.js";
import { splitGames, type RemoteRun } from "./remote-run.js";
import { threadFailure, workThrough, type Pool } from "./pool.js";

/** Enough ranges that the threads finish together, and that a progress bar moves smoothly. */
const RANGES_A_THREAD = 50;

/**
 * Leaves the pool open for another run. An abort destroys the pool, since only ending a thread stops it in mid-game.
 */
export async function playOnPool(pool: Pool, remote: RemoteRun, signal: AbortSignal | undefined): Promise<Report> {
  const { order, mechanics } = remote;
  const ranges = splitGames(order.run.games, pool.maxThreads * RANGES_A_THREAD);
  const stop = (): void => void pool.destroy();
  const fail = (cause: unknown): never => {
    signal?.throwIfAborted();
    throw threadFailure(cause);
  };
  signal?.addEventListener("abort", stop);
  try {
    await workThrough(pool, ranges, async (range) => {
      signal?.throwIfAborted();
      remote.add(tallyOf(await pool.run({ order, range, mechanics }).catch(fail)));
    });
  } finally {
    ranges.length = 0;
    signal?.removeEventListener("abort", stop);
  }
  return remote.report();
}
