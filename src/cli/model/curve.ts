// A logistic curve from a level's figures to its players' win rate.
import { clamp } from "../../core/numbers.js";
import { eachFigure, FIGURE_NAMES, type Figures } from "./figures.js";
import { rateOf, scatterOf, worthOf, type PlayerCounts } from "./scatter.js";
import { logistic, mean, sum } from "./statistics.js";

/** A level that both bots and people have played. */
export interface Example extends PlayerCounts {
  readonly figures: Figures;
}

/** The log odds of a win are `base`, plus each figure times its weight. */
export interface Curve {
  readonly base: number;
  readonly weights: Figures;
}

/** Holds the weights toward 0, so that a few levels cannot set them wildly. It is fixed, and not chosen from the data. */
const RIDGE = 0.5;
/** Only keeps the base finite where every attempt was won, or none. */
const BASE_RIDGE = 0.01;
/** The scatter that the first of the two fits assumes: about 10 points, at a win rate of a half. */
const FIRST_SCATTER = 0.1;
/** Where the curve is flat, a whole step of Newton's would overshoot. */
const LONGEST_STEP = 0.5;
const MOST_SWEEPS = 200;
const SETTLED = 1e-4;

export function rateAt({ base, weights }: Curve, figures: Figures): number {
  return logistic(base + sum(FIGURE_NAMES.map((name) => weights[name] * figures[name])));
}

/** A level's weight depends on the scatter, which only a fit can tell. So the curve is fitted twice. */
export function fitCurve(examples: readonly Example[]): Curve {
  const rough = fitWith(examples, FIRST_SCATTER);
  return fitWith(examples, scatterOf(examples.map((each) => ({ ...each, predicted: rateAt(rough, each.figures) }))));
}

/** Improves one term at a time, by Newton's step, until none changes. */
function fitWith(examples: readonly Example[], scatter: number): Curve {
  const centers = eachFigure((name) => mean(examples.map(({ figures }) => figures[name])));
  const rows = examples.map((each) => ({
    inputs: { base: 1, ...eachFigure((name) => each.figures[name] - centers[name]) },
    rate: rateOf(each),
    worth: worthOf(each, scatter),
    logOdds: 0,
  }));
  const terms = { base: 0, ...eachFigure(() => 0) };

  function improve(name: keyof typeof terms): number {
    const ridge = name === "base" ? BASE_RIDGE : RIDGE;
    let [slope, curvature] = [-ridge * terms[name], ridge];
    for (const { inputs, rate, worth, logOdds } of rows) {
      const predicted = logistic(logOdds);
      slope += worth * (rate - predicted) * inputs[name];
      curvature += worth * predicted * (1 - predicted) * inputs[name] ** 2;
    }
    // No weight goes below 0: a level that the bots find easier is never predicted to be harder.
    const step = Math.max(
      clamp(slope / curvature, -LONGEST_STEP, LONGEST_STEP),
      name === "base" ? -Infinity : -terms[name],
    );
    terms[name] += step;
    for (const row of rows) row.logOdds += step * row.inputs[name];
    return Math.abs(step);
  }

  for (let sweep = 0; sweep < MOST_SWEEPS; sweep++) {
    if (Math.max(improve("base"), ...FIGURE_NAMES.map(improve)) < SETTLED) break;
  }
  const { base, ...weights } = terms;
  return { base: base - sum(FIGURE_NAMES.map((name) => weights[name] * centers[name])), weights };
}
