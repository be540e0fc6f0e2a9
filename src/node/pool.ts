import { availableParallelism } from "node:os";
import { Piscina } from "piscina";
import { checkInteger } from "../core/errors.js";
import { builtFile } from "./installed.js";
import type { PlayOutcome } from "./outcome.js";
import type { PlayTask } from "./thread.js";

export type Pool = Piscina<PlayTask, PlayOutcome>;

const MAX_THREADS = 256;

export function readThreads(threads = Math.min(availableParallelism(), MAX_THREADS)): number {
  return checkInteger("threads", threads, 1, MAX_THREADS);
}

export function openPool<Work = PlayTask, Result = PlayOutcome>(threads: number): Piscina<Work, Result> {
  const pool = new Piscina<Work, Result>({
    filename: builtFile("thread-loader.cjs"),
    name: "playTask",
    minThreads: threads,
    maxThreads: threads,
  });
  // A thread that dies rejects its task, which is where it is reported. With no listener it would end the process.
  pool.on("error", () => undefined);
  return pool;
}
