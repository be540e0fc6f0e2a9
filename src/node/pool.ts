import { availableParallelism } from "node:os";
import { Piscina } from "piscina";
import { checkInteger, TilefallError } from "../core/errors.js";
import { builtFile } from "./installed.js";
import { messageOf, type PlayOutcome } from "./outcome.js";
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
  // A thread that dies also rejects its task, and is reported there. With no listener, this event would end the
  // process.
  pool.on("error", () => undefined);
  return pool;
}

/** Keeps every thread busy until `waiting` is empty. The caller may empty that list to stop early. */
export async function workThrough<Item extends object>(
  { maxThreads }: Pick<Piscina, "maxThreads">,
  waiting: Item[],
  work: (item: Item) => Promise<void>,
): Promise<void> {
  const takeItems = async (): Promise<void> => {
    for (let item = waiting.shift(); item; item = waiting.shift()) await work(item);
  };
  await Promise.all(Array.from({ length: maxThreads }, takeItems));
}

/** The error for a task that the pool has rejected. */
export function threadFailure(cause: unknown): TilefallError {
  return new TilefallError("thread-failed", `a thread stopped in mid-run: ${messageOf(cause)}`, { cause });
}
