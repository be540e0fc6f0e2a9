import type { Report } from "../../bots/index.js";
import type { Level } from "../../index.js";
import { prepareRun, type RemoteOptions } from "../../node/remote-run.js";
import { playOnPool } from "../../node/play-on-pool.js";
import { openPool, readThreads } from "../../node/pool.js";

/** Where the games of a playtest are played. */
interface Simulator {
  simulate(level: Level, options: RemoteOptions): Promise<Report>;
  close?(): Promise<void>;
}

/** One pool serves every level, since starting and warming up a thread takes longer than a small level does. */
export function onThreads(threads: number | undefined, games: number): Simulator {
  const pool = openPool(Math.min(readThreads(threads), games));
  return {
    simulate: async (level, options) => playOnPool(pool, await prepareRun(level, options), options.signal),
    close: () => pool.destroy(),
  };
}

export async function onQueue(redis: string): Promise<Simulator> {
  const { simulateOnQueue } = await import("../../queue/index.js");
  return { simulate: (level, options) => simulateOnQueue(level, { ...options, redis }) };
}
