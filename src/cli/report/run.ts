import { EXIT } from "../failure.js";
import { Baseline } from "../gate/baseline.js";
import type { LoadedLevel } from "../load-level.js";
import { tell } from "../output.js";
import { statusAfter } from "../signals.js";
import type { PlaytestOptions } from "./options.js";
import { workFor } from "./work.js";
import { playLevels } from "./play-levels.js";
import { publish } from "./publish.js";

/** Plays, judges and reports. If a level fails or a signal comes, those that were finished are still reported. */
export async function runPlaytest(levels: readonly LoadedLevel[], options: PlaytestOptions): Promise<number> {
  const baseline = options.baseline === undefined ? undefined : await Baseline.open(options.baseline, levels, options);
  if (baseline?.otherSettings) tell([baseline.otherSettings]);
  const { tasks, results } = workFor(levels, baseline, options);

  let signal: NodeJS.Signals | undefined;
  let passed: boolean;
  try {
    if (tasks.length > 0) signal = await playLevels(tasks, options);
  } finally {
    const finished = levels.flatMap((level) => results.get(level) ?? []);
    const isWhole = finished.length === levels.length;
    // The baseline is updated only by a whole run, since a partial update could not be told from a whole one.
    passed =
      finished.length > 0 && publish(finished, baseline, { ...options, update: isWhole ? options.update : undefined });
    if (finished.length > 0 && !isWhole) {
      tell([`the report has only ${finished.length} of the ${levels.length} levels`]);
    }
    if (options.update && !isWhole) tell([`${options.baseline} was not updated`]);
  }
  if (signal) return statusAfter(signal);
  return passed ? EXIT.fine : EXIT.notPassed;
}
