import type { Report } from "../bots/types.js";
import { TilefallError } from "../core/errors.js";
import type { Level } from "../engine/level.js";
import { messageOf, tallyOf } from "./outcome.js";
import { planRun, split, type RemoteOptions } from "./plan.js";
import { openPool, readThreads } from "./pool.js";

/** A run on the threads of this machine. */
export interface ParallelOptions extends RemoteOptions {
  /** From 1 to 256. One for each core unless given. */
  readonly threads?: number;
}

/** Enough that the threads finish together, and that a progress bar moves smoothly. */
const RANGES_A_THREAD = 50;

/**
 * As `simulate`, on several threads, and with the very same report.
 *
 * @example
 * ```ts
 * const report = await simulateParallel({ preset: "shaped" }, { bot: "greedy", games: 10_000, seed: 1 });
 * ```
 */
export async function simulateParallel(level: Level, options: ParallelOptions): Promise<Report> {
  const plan = await planRun(level, options);
  const { order, mechanics } = plan;
  const { signal } = options;
  const threads = Math.min(readThreads(options.threads), order.run.games);
  const ranges = split(order.run.games, threads * RANGES_A_THREAD);
  const pool = openPool(threads);
  const stop = (): void => void pool.destroy();
  const fail = (cause: unknown): never => {
    signal?.throwIfAborted();
    throw new TilefallError("thread-failed", `a thread stopped in mid-run: ${messageOf(cause)}`, { cause });
  };
  const work = async (): Promise<void> => {
    for (let range = ranges.shift(); range; range = ranges.shift()) {
      signal?.throwIfAborted();
      plan.add(tallyOf(await pool.run({ order, range, mechanics }).catch(fail)));
    }
  };
  signal?.addEventListener("abort", stop);
  try {
    await Promise.all(Array.from({ length: threads }, work));
  } finally {
    ranges.length = 0;
    signal?.removeEventListener("abort", stop);
    await pool.destroy();
  }
  return plan.report();
}
