// The file that `calibrate` writes and `playtest --model` reads.
import { MAX_GAMES } from "../../bots/options.js";
import { fields, list, oneOf, record, text, whole, type Schema } from "../../core/schema.js";
import { between, damaged, readOwnFile, type OwnFormat } from "../files/read-own-file.js";
import type { Setup } from "../report/play-levels.js";
import { eachFigure, FIGURE_NAMES, MODEL_BOTS } from "./figures.js";
import type { Fit } from "./fit.js";
import type { Sample } from "./runs.js";

/** How the games of a level start. */
export type Start = Pick<Setup, "luck" | "boosters">;

export interface Model {
  /** The path of the model's file. */
  readonly path: string;
  /** The version of tilefall, since bots may play better in a later one. */
  readonly version: string;
  readonly settings: Sample & Start;
  /** How many levels the model was fitted to. */
  readonly levels: number;
  readonly fit: Fit;
}

const figuresOf = (schema: Schema): Schema => fields(eachFigure(() => schema));

/** Far more than a fit gives, and little enough that nothing overflows. */
const LARGEST = 10_000;

export const FIGURES = figuresOf(between(-LARGEST, LARGEST));

const MODEL: OwnFormat = {
  kind: "model",
  format: 1,
  fields: {
    version: text(),
    settings: fields(
      { bots: list(oneOf(...MODEL_BOTS), MODEL_BOTS.length), games: whole(1, MAX_GAMES), seed: text(Infinity) },
      { luck: between(-1, 1), boosters: record(whole(0)) },
    ),
    levels: whole(1),
    fit: fields({
      base: between(-LARGEST, LARGEST),
      weights: figuresOf(between(0, LARGEST)),
      least: FIGURES,
      most: FIGURES,
      scatter: between(0, 1),
      error: between(0, 1),
      errorOfMean: between(0, 1),
    }),
  },
  toMake: "run tilefall calibrate",
  toMend: "Restore it, or run tilefall calibrate again",
};

export function readModel(path: string): Model {
  const model = { ...readOwnFile(path, MODEL), path } as Model;
  const crossed = FIGURE_NAMES.find((name) => model.fit.least[name] > model.fit.most[name]);
  if (crossed) throw damaged(path, MODEL, `fit.least.${crossed} is more than fit.most.${crossed}`);
  return model;
}

export function formatModel({ version, settings, levels, fit }: Model): string {
  const file = {
    tilefall: MODEL.kind,
    format: MODEL.format,
    version,
    settings: { bots: MODEL_BOTS, ...settings },
    levels,
    fit,
  };
  const rounded = (_: string, value: unknown): unknown =>
    typeof value === "number" ? Number(value.toFixed(6)) : value;
  return `${JSON.stringify(file, rounded, 2)}\n`;
}
