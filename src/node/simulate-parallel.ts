import type { Level } from "../api/level.js";
import type { Report } from "../bots/types.js";
import type { OptionNames } from "../core/options.js";
import { prepareRun, REMOTE_OPTIONS, type RemoteOptions } from "./remote-run.js";
import { playOnPool } from "./play-on-pool.js";
import { openPool, readThreads } from "./pool.js";

/** A run on the threads of this machine. */
export interface ParallelOptions extends RemoteOptions {
  /** How many threads play, from 1 to 256. One for each core unless given. */
  readonly threads?: number;
}

const PARALLEL_OPTIONS: OptionNames<ParallelOptions> = { ...REMOTE_OPTIONS, threads: true };

/**
 * Has a bot play a level many times on several threads. The report is the same as that of `simulate`.
 *
 * @example
 * ```ts
 * const report = await simulateParallel({ preset: "shaped" }, { bot: "greedy", games: 10_000, seed: 1 });
 * ```
 */
export async function simulateParallel(level: Level, options: ParallelOptions): Promise<Report> {
  const remote = await prepareRun(level, options, PARALLEL_OPTIONS);
  const pool = openPool(Math.min(readThreads(options.threads), remote.order.run.games));
  try {
    return await playOnPool(pool, remote, options.signal);
  } finally {
    await pool.destroy();
  }
}
