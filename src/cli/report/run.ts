import { EXIT } from "../failure.js";
import { verdictOf } from "../gate/band.js";
import { Baseline } from "../gate/baseline.js";
import type { LoadedLevel } from "../load-level.js";
import { warn } from "../output.js";
import { statusAfter } from "../signals.js";
import type { PlaytestOptions } from "./options.js";
import { playLevels } from "./play-levels.js";
import { publish } from "./publish.js";
import type { Measured, Result } from "./result.js";

/** Plays, judges and reports. If a level fails or a signal comes, those that were finished are still reported. */
export async function runPlaytest(levels: readonly LoadedLevel[], options: PlaytestOptions): Promise<number> {
  const { expect, winRate, bySkill } = options;
  const baseline = options.baseline === undefined ? undefined : await Baseline.open(options.baseline, levels, options);
  if (baseline?.otherSettings) warn([`tilefall: ${baseline.otherSettings}`]);

  const results = new Map<LoadedLevel, Result>();
  const judge = (level: LoadedLevel, measured: Measured): void => {
    const verdict = expect && verdictOf(measured, expect);
    results.set(level, { ...measured, verdict, comparison: baseline?.compare(measured) });
  };
  const needsMoreThanBaseline = winRate !== undefined || bySkill;
  for (const level of needsMoreThanBaseline ? [] : levels) {
    const summary = baseline?.recall(level);
    if (summary) judge(level, { ...level, summary });
  }

  const unplayed = levels.filter((level) => !results.has(level));
  let signal: NodeJS.Signals | undefined;
  let passed: boolean;
  try {
    if (unplayed.length > 0) signal = await playLevels(unplayed, options, judge);
  } finally {
    const finished = levels.flatMap((level) => results.get(level) ?? []);
    const isWhole = finished.length === levels.length;
    // Half an update would pass for a whole one.
    passed =
      finished.length > 0 && publish(finished, baseline, { ...options, update: isWhole ? options.update : undefined });
    if (finished.length > 0 && !isWhole) {
      warn([`tilefall: the report has only ${finished.length} of the ${levels.length} levels`]);
    }
    if (options.update && !isWhole) warn([`tilefall: ${options.baseline} was not updated`]);
  }
  if (signal) return statusAfter(signal);
  return passed ? EXIT.fine : EXIT.notPassed;
}
