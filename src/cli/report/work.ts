// What a playtest must play, and what it can take from its baseline.
import { verdictOf } from "../gate/band.js";
import type { Baseline } from "../gate/baseline.js";
import type { LoadedLevel } from "../load-level.js";
import type { Figures } from "../model/figures.js";
import { predict } from "../model/fit.js";
import { gamesForFigures, playForFigures } from "../model/runs.js";
import { measure } from "./measure.js";
import type { PlaytestOptions } from "./options.js";
import type { Simulate, LevelTask } from "./play-levels.js";
import type { Measured, Result } from "./result.js";

interface PlaytestWork {
  readonly tasks: readonly LevelTask[];
  /** At first, the results of the levels that need no game. Each task adds its level's result as it finishes. */
  readonly results: ReadonlyMap<LoadedLevel, Result>;
}

export function workFor(
  levels: readonly LoadedLevel[],
  baseline: Baseline | undefined,
  options: PlaytestOptions,
): PlaytestWork {
  const { expect, winRate, bySkill, model } = options;
  const tasks: LevelTask[] = [];
  const results = new Map<LoadedLevel, Result>();
  const judge = (measured: Measured, figures: Figures | null = null): Result => ({
    ...measured,
    ...(model && { figures, predicted: figures && predict(model.fit, figures) }),
    verdict: expect && verdictOf(measured, expect),
    comparison: baseline?.compare(measured),
  });
  const needsMoreThanBaseline = winRate !== undefined || bySkill;

  for (const level of levels) {
    const summary = needsMoreThanBaseline ? undefined : baseline?.recall(level);
    const figures = model && baseline?.recallFigures(level, model.settings);
    const sampleToPlay = figures === undefined ? model?.settings : undefined;
    if (summary && !sampleToPlay) {
      results.set(level, judge({ ...level, summary }, figures));
      continue;
    }
    const run = summary ? undefined : options;
    const play = async (simulate: Simulate): Promise<void> => {
      const measured: Measured = summary ? { ...level, summary } : await measure(level, simulate, options);
      const played = measured.report && { run: options, report: measured.report };
      const forModel = sampleToPlay ? await playForFigures(level.game, sampleToPlay, simulate, played) : figures;
      results.set(level, judge(measured, forModel));
    };
    tasks.push({ level, games: (run?.games ?? 0) + (sampleToPlay ? gamesForFigures(sampleToPlay, run) : 0), play });
  }
  return { tasks, results };
}
