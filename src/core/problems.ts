// What is wrong with a level or a save. Code decides by a problem's path and code; its message is only for people.
import type { Cell, Open } from "./types.js";

/** One thing that is wrong with a level or a save. */
export interface Problem {
  /** The fields and indexes that lead to the value: `["layers", 0, "rows"]`. */
  readonly path: readonly (string | number)[];
  /** `conflict` is a value that is fine alone, but not beside another. */
  readonly code: Open<"missing" | "unknown-field" | "wrong-value" | "too-large" | "conflict">;
  /** It begins with the place, and says how to mend it. */
  readonly message: string;
  /** The cell that it is about, if any. */
  readonly at?: Cell;
}

export type FieldPath = Problem["path"];

export function wrongValue(path: FieldPath, message: string, at?: Cell): Problem {
  return { path, code: "wrong-value", message, ...(at && { at }) };
}

export function conflict(path: FieldPath, message: string, at?: Cell): Problem {
  return { ...wrongValue(path, message, at), code: "conflict" };
}
