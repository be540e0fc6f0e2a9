// The result of `calibrate`, as lines of text and as JSON.
import type { LoadedLevel } from "../load-level.js";
import { counted, figure, percent } from "../output.js";
import { describeChange } from "../report/words.js";
import { aligned } from "../text-width.js";
import type { Model } from "./model-file.js";
import type { PlayedLevel } from "./players.js";
import { rateOf, type Guess } from "./scatter.js";
import { CAVEAT, inPoints } from "./words.js";

export interface Calibration {
  readonly model: Model;
  /** Each level of the fit, as predicted by a fit without it. */
  readonly tested: readonly (PlayedLevel & Guess)[];
  /** The levels that have no part in the fit. */
  readonly unused: readonly LoadedLevel[];
  readonly warnings: readonly string[];
}

/** A heading and a row of cells for each level. The terminal and the page show the same table. */
export function calibrationRows({ tested }: Calibration): string[][] {
  const rows = tested.map((each) => [
    each.level.title,
    figure(each.attempts),
    percent(rateOf(each)),
    percent(each.predicted),
    describeChange({ winRate: rateOf(each) }, { winRate: each.predicted }),
  ]);
  return [["Level", "Attempts", "Real", "Predicted", "Error"], ...rows];
}

export function describeFit({ levels, settings }: Model): string {
  return `Fitted to ${counted(levels, "level")}, from ${counted(settings.games, "game")} of each by the random and greedy bots.`;
}

export function calibrationLines(calibration: Calibration): string[] {
  const { error, errorOfMean } = calibration.model.fit;
  return [
    ...aligned(calibrationRows(calibration)),
    "",
    describeFit(calibration.model),
    `Mean error on levels left out of the fit: ${inPoints(error)}. Guessing the mean: ${inPoints(errorOfMean)}.`,
    CAVEAT,
  ];
}

export function calibrationJson({ model: { fit }, tested, unused, warnings }: Calibration): object {
  return {
    error: fit.error,
    errorOfMean: fit.errorOfMean,
    levels: tested.map((each) => {
      const { level, attempts, wins, predicted } = each;
      return { file: level.source, name: level.name, attempts, wins, winRate: rateOf(each), predicted };
    }),
    unused: unused.map(({ source }) => source),
    notes: [...warnings, CAVEAT],
  };
}
