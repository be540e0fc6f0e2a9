import { generateLevel, type Brief, type GeneratedLevel, type GenerateOptions } from "../generate/index.js";
import { refusalOf, type Refusal } from "./outcome.js";

/** A level for a thread to make. */
export interface Commission {
  readonly brief: Brief;
  readonly options: GenerateOptions;
}

export type Delivery = GeneratedLevel | Refusal;

export function generateTask({ brief, options }: Commission): Delivery {
  try {
    return generateLevel(brief, options);
  } catch (error) {
    return refusalOf(error);
  }
}
