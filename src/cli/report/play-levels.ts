// Plays levels in turn, under one progress bar.
import type { Report } from "../../bots/index.js";
import type { Level } from "../../index.js";
import { EXIT, toFailure } from "../failure.js";
import type { LoadedLevel } from "../load-level.js";
import { Progress } from "../progress.js";
import { redisFromEnvironment } from "../redis-url.js";
import { onStop } from "../signals.js";
import type { PlaytestOptions } from "./options.js";
import { onQueue, onThreads } from "./simulator.js";

/** The options in which the runs of one command may differ. */
export type RunOptions = Pick<PlaytestOptions, "bot" | "skill" | "games" | "seed" | "maxMoves">;

/** The options that all the runs of one command share: where they are played, and how each game starts. */
export type Setup = Pick<PlaytestOptions, "boosters" | "luck" | "mechanics" | "redis" | "threads">;

export type Simulate = (level: Level, run: RunOptions) => Promise<Report>;

/** The work for one level. */
export interface LevelTask {
  readonly level: LoadedLevel;
  /** How many games are sure to be played, for the progress bar. */
  readonly games: number;
  readonly play: (simulate: Simulate) => Promise<void>;
}

/** Returns the signal that stopped the play, if one did. */
export async function playLevels(tasks: readonly LevelTask[], setup: Setup): Promise<NodeJS.Signals | undefined> {
  const { boosters, luck, mechanics, threads } = setup;
  const redis = setup.redis ?? (threads === undefined ? redisFromEnvironment() : undefined);
  const mostGames = tasks.reduce((most, { games }) => Math.max(most, games), 1);
  const simulator = redis === undefined ? onThreads(threads, mostGames) : await onQueue(redis);
  const stopper = new AbortController();
  const cancel = onStop((signal) => stopper.abort(signal));
  const progress = new Progress(tasks.reduce((total, { games }) => total + games, 0));
  const common = { boosters, luck, mechanics, signal: stopper.signal };
  let current: LoadedLevel | undefined;

  try {
    for (const task of tasks) {
      const { title } = (current = task.level);
      let countedOn = task.games;
      await task.play((level, { bot, skill, games, seed, maxMoves }) => {
        const onProgress = progress.follow(title, Math.max(0, games - countedOn));
        countedOn = Math.max(0, countedOn - games);
        return simulator.simulate(level, { ...common, bot, skill, games, seed, maxMoves, onProgress });
      });
    }
    return undefined;
  } catch (error) {
    if (stopper.signal.aborted) return stopper.signal.reason as NodeJS.Signals;
    const failure = toFailure(error);
    throw failure.status === EXIT.notPassed ? toFailure(error, current?.locate) : failure;
  } finally {
    await simulator.close?.();
    progress.stop();
    cancel();
  }
}
