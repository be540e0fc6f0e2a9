import { EXIT } from "../failure.js";
import { verdictOf } from "../gate/band.js";
import { Baseline } from "../gate/baseline.js";
import type { LoadedLevel } from "../load-level.js";
import type { Figures } from "../model/figures.js";
import { predict } from "../model/fit.js";
import { gamesForFigures, playForFigures } from "../model/runs.js";
import { warn } from "../output.js";
import { statusAfter } from "../signals.js";
import { measure } from "./measure.js";
import type { PlaytestOptions } from "./options.js";
import { playLevels, type Simulate, type Task } from "./play-levels.js";
import { publish } from "./publish.js";
import type { Measured, Result } from "./result.js";

/** Plays, judges and reports. If a level fails or a signal comes, those that were finished are still reported. */
export async function runPlaytest(levels: readonly LoadedLevel[], options: PlaytestOptions): Promise<number> {
  const { expect, winRate, bySkill, model } = options;
  const baseline = options.baseline === undefined ? undefined : await Baseline.open(options.baseline, levels, options);
  if (baseline?.otherSettings) warn([`tilefall: ${baseline.otherSettings}`]);

  const results = new Map<LoadedLevel, Result>();
  const judge = (level: LoadedLevel, measured: Measured, figures: Figures | null | undefined): void => {
    const verdict = expect && verdictOf(measured, expect);
    const predicted = model && figures ? predict(model.fit, figures) : model && null;
    results.set(level, { ...measured, figures, predicted, verdict, comparison: baseline?.compare(measured) });
  };
  const needsMoreThanBaseline = winRate !== undefined || bySkill;
  const tasks: Task[] = [];
  for (const level of levels) {
    const summary = needsMoreThanBaseline ? undefined : baseline?.recall(level);
    const figures = model && baseline?.recallFigures(level, model.settings);
    const unmeasured = figures === undefined ? model?.settings : undefined;
    if (summary && !unmeasured) {
      judge(level, { ...level, summary }, figures);
      continue;
    }
    const main = summary ? undefined : options;
    const play = async (simulate: Simulate): Promise<void> => {
      const measured: Measured = summary ? { ...level, summary } : await measure(level, simulate, options);
      const played = measured.report && { run: options, report: measured.report };
      judge(level, measured, unmeasured ? await playForFigures(level.game, unmeasured, simulate, played) : figures);
    };
    tasks.push({ level, games: (main?.games ?? 0) + (unmeasured ? gamesForFigures(unmeasured, main) : 0), play });
  }

  let signal: NodeJS.Signals | undefined;
  let passed: boolean;
  try {
    if (tasks.length > 0) signal = await playLevels(tasks, options);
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
