import { generateLevel, type Brief, type GeneratedLevel, type GenerateOptions } from "../generate/index.js";
import { errorDataOf, type ErrorData } from "./outcome.js";

/** A level for a thread to make. */
export interface GenerateTask {
  readonly brief: Brief;
  readonly options: GenerateOptions;
}

export type GenerateOutcome = GeneratedLevel | ErrorData;

export function generateTask({ brief, options }: GenerateTask): GenerateOutcome {
  try {
    return generateLevel(brief, options);
  } catch (error) {
    return errorDataOf(error);
  }
}
