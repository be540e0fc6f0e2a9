// What the commands say of a model.
import { release } from "../../node/installed.js";
import { counted, figure, percent } from "../output.js";
import { describeRange } from "../report/words.js";
import { isOfUse, type Fit, type Prediction } from "./fit.js";
import type { Model, Start } from "./model-file.js";

export const CAVEAT = "This method has been tested only on made-up players, and never on real ones.";

/** A difference of win rates. */
export const inPoints = (share: number): string => `${figure(share * 100, 1)} points`;

export function describePrediction({ winRate, ci95 }: Prediction): string {
  return `${percent(winRate, 0)} (${describeRange(ci95, 0)})`;
}

/** The sentences under a playtest, if it has a model. */
export function describeModel(model: Model | undefined): string[] {
  if (!model) return [];
  const { path, levels, fit } = model;
  return [
    `Predicted is your players' win rate, by ${path}: fitted to ${counted(levels, "level")}, with a mean error of ${inPoints(fit.error)}.`,
    CAVEAT,
  ];
}

/** A warning, if the fit is of no use. */
export function weaknessOf(fit: Fit): string[] {
  if (isOfUse(fit)) return [];
  const verdict = fit.error < fit.errorOfMean ? "hardly better" : "no better";
  return [
    `the model is ${verdict} than guessing the mean: it is off by ${inPoints(fit.error)}, and the mean by ${inPoints(fit.errorOfMean)}`,
  ];
}

/** Reasons to trust a model less in a playtest with these start options. */
export function doubtsOf({ path, version, settings, fit }: Model, start: Start): string[] {
  const doubts = weaknessOf(fit);
  if (version !== release()) {
    doubts.push(`the model is from tilefall ${version}, whose bots may play otherwise. Run tilefall calibrate again`);
  }
  if (describeStart(settings) !== describeStart(start)) {
    doubts.push(
      `the model was fitted with ${describeStart(settings)}, and these predictions are for ${describeStart(start)}`,
    );
  }
  return doubts.map((doubt) => `${path}: ${doubt}`);
}

function describeStart({ luck = 0, boosters = {} }: Start): string {
  const held = Object.entries(boosters).map(([name, count]) => `${name}=${count}`);
  return `a luck of ${luck} and ${held.length > 0 ? `the boosters ${held.sort().join(",")}` : "no boosters"}`;
}
