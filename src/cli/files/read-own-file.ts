// Reads a baseline or a model: JSON that begins with its kind and the number of its format.
import { isRecord } from "../../core/json.js";
import { fields, oneOf, problemsOf, type Fields, type Schema } from "../../core/schema.js";
import { Failure } from "../failure.js";
import { readJson } from "./read-json.js";

export interface OwnFormat {
  readonly kind: string;
  readonly format: number;
  /** The fields that follow `tilefall` and `format`. */
  readonly fields: Fields;
  /** Advice for a file of another kind, and for a damaged one. */
  readonly toMake: string;
  readonly toMend: string;
}

export const between = (minimum: number, maximum: number): Schema => ({ type: ["number"], minimum, maximum });

export function damaged(path: string, { kind, toMend }: OwnFormat, why: string): Failure {
  return new Failure(`${path}: the ${kind} is damaged: ${why}. ${toMend}`);
}

export function readOwnFile(path: string, own: OwnFormat): Readonly<Record<string, unknown>> {
  const { kind, format, toMake } = own;
  const { value } = readJson(path);
  if (!isRecord(value) || value.tilefall !== kind) {
    throw new Failure(`${path}: this is not a ${kind}. To make one, ${toMake}`);
  }
  if (typeof value.format === "number" && value.format > format) {
    throw new Failure(`${path}: this ${kind} has a newer format. Update tilefall to open it`);
  }
  const [problem] = problemsOf(fields({ tilefall: oneOf(kind), format: oneOf(format), ...own.fields }), value, "it");
  if (problem) throw damaged(path, own, problem.message);
  return value;
}
