// Fits a model, tests it on levels that it has not seen, and predicts with it.
import { fitCurve, rateAt, type Curve, type Example } from "./curve.js";
import { eachFigure, FIGURE_NAMES, type Figures } from "./figures.js";
import { rangeAround, rateOf, scatterOf, type Guess } from "./scatter.js";
import { mean } from "./statistics.js";

export const FEWEST_LEVELS = 8;

/** Up to so many levels, each is left out alone. More are left out in this many groups. */
const MOST_FOLDS = 40;
/** So many scatters either way hold about 95% of new levels. */
const REACH = 2;
/** The scatter that is added for each unit by which a figure lies past the fitted levels. */
const DOUBT = 0.15;
/** How far past the fitted levels a figure may lie by chance. In the middle, it is about 6 points of a bot's win rate. */
const SLACK = 0.25;

/** What a model has learned. */
export interface Fit extends Curve {
  /** The least and the most of each figure, over the levels that were fitted. */
  readonly least: Figures;
  readonly most: Figures;
  /** The scatter of the levels left out: see `scatterOf`. */
  readonly scatter: number;
  /** The mean absolute error on the levels left out. */
  readonly error: number;
  /** The same, for guessing the mean win rate of the levels that were not left out. */
  readonly errorOfMean: number;
}

/** People's win rate on a level. */
export interface Prediction {
  readonly winRate: number;
  readonly ci95: readonly [number, number];
  /** The bots find the level easier or harder than any that was fitted. */
  readonly outside?: true;
}

/** Returns the fit, and each example with the win rate that a fit without that example predicts. */
export function fitModel<Each extends Example>(examples: readonly Each[]): { fit: Fit; tested: (Each & Guess)[] } {
  const folds = Math.min(examples.length, MOST_FOLDS);
  const tested: (Each & Guess)[] = [];
  const missesOfMean: number[] = [];
  for (let fold = 0; fold < folds; fold++) {
    const others = examples.filter((_, index) => index % folds !== fold);
    const [curve, meanRate] = [fitCurve(others), mean(others.map(rateOf))];
    for (const [index, each] of examples.entries()) {
      if (index % folds !== fold) continue;
      tested[index] = { ...each, predicted: rateAt(curve, each.figures) };
      missesOfMean.push(Math.abs(meanRate - rateOf(each)));
    }
  }
  const fit = {
    ...fitCurve(examples),
    least: eachFigure((name) => Math.min(...examples.map(({ figures }) => figures[name]))),
    most: eachFigure((name) => Math.max(...examples.map(({ figures }) => figures[name]))),
    scatter: scatterOf(tested),
    error: mean(tested.map((each) => Math.abs(each.predicted - rateOf(each)))),
    errorOfMean: mean(missesOfMean),
  };
  return { fit, tested };
}

export function predict(fit: Fit, figures: Figures): Prediction {
  const winRate = rateAt(fit, figures);
  const beyond = Math.max(
    0,
    ...FIGURE_NAMES.flatMap((name) => [fit.least[name] - figures[name], figures[name] - fit.most[name]]),
  );
  // No level has tested the curve out there, so its doubt grows with the distance.
  const ci95 = rangeAround(winRate, REACH * Math.hypot(fit.scatter, DOUBT * beyond));
  return { winRate, ci95, ...(beyond > SLACK && { outside: true }) };
}

/** Whether a fit beats guessing the mean by enough to be of use. */
export function isOfUse({ error, errorOfMean }: Fit): boolean {
  return error < 0.9 * errorOfMean;
}
