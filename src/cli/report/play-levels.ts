// Plays the levels of a playtest in turn, under one progress bar.
import { EXIT, toFailure } from "../failure.js";
import type { LoadedLevel } from "../load-level.js";
import { Progress } from "../progress.js";
import { onStop } from "../signals.js";
import { measure, type Simulate } from "./measure.js";
import type { PlaytestOptions } from "./options.js";
import type { Measured } from "./result.js";
import { onQueue, onThreads } from "./simulator.js";

/** Delivers each level as it is finished. Returns the signal that stopped it, if one did. */
export async function playLevels(
  levels: readonly LoadedLevel[],
  options: PlaytestOptions,
  deliver: (level: LoadedLevel, measured: Measured) => void,
): Promise<NodeJS.Signals | undefined> {
  const { bot, skill, games, seed, maxMoves, boosters, luck, mechanics, redis, threads } = options;
  const simulator = redis === undefined ? onThreads(threads, games) : await onQueue(redis);
  const stopper = new AbortController();
  const cancel = onStop((signal) => stopper.abort(signal));
  const progress = new Progress(levels.length * games);
  const run = { bot, skill, games, seed, maxMoves, boosters, luck, mechanics, signal: stopper.signal };
  let current: LoadedLevel | undefined;

  try {
    for (current of levels) {
      const { title } = current;
      let runs = 0;
      // The bar has counted on one run for each level.
      const simulate: Simulate = (level, player) =>
        simulator.simulate(level, { ...run, ...player, onProgress: progress.follow(title, runs++ === 0 ? 0 : games) });
      deliver(current, await measure(current, simulate, options));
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
