import type { Problem } from "./problems.js";
import type { Open } from "./types.js";

/** The stable `code` of a {@link TilefallError}. */
export type ErrorCode = Open<
  | "bad-argument"
  | "bad-board"
  | "bad-level"
  | "bad-state"
  | "bad-progress"
  | "bad-replay"
  | "bad-mechanic"
  | "bad-bot"
  | "check-failed"
  | "illegal-move"
  | "too-large"
  | "unplayable"
  | "thread-failed"
  | "missing-package"
  | "redis-failed"
  | "no-workers"
  | "job-failed"
>;

/**
 * A wrong call: the message says what is wrong, where, and how to mend it. Test `error.code` and not `instanceof`,
 * because the ESM and CommonJS builds each have their own class.
 */
export class TilefallError extends Error {
  override readonly name = "TilefallError";
  declare cause?: unknown;
  readonly code: ErrorCode;
  /** Every problem found, each beginning with its place. The message has the first 20. */
  readonly problems: readonly string[];
  /** The same problems, each with the path of its field, for an editor to mark. The path is empty where there is none. */
  readonly details: readonly Problem[];

  constructor(code: ErrorCode, problems: string | readonly (string | Problem)[], options?: { cause?: unknown }) {
    const details = (typeof problems === "string" ? [problems] : problems).map((problem) =>
      typeof problem === "string" ? { path: [], code, message: problem } : problem,
    );
    const messages = details.map(({ message }) => message);
    super(messages.slice(0, 20).join("\n"));
    // As the built-in option would set it, which ES2020 lacks.
    if (options && "cause" in options) {
      Object.defineProperty(this, "cause", { value: options.cause, writable: true, configurable: true });
    }
    this.code = code;
    this.problems = messages;
    this.details = details;
  }
}

/** A value as a message shows it: short, and on one line. */
export function quote(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}...` : value);
  return Object(value) !== value ? String(value) : Array.isArray(value) ? "a list" : "an object";
}

/** Throws `bad-argument`, saying what `name` must be and what it was. */
export function badArgument(name: string, expected: string, value: unknown): never {
  throw new TilefallError("bad-argument", `${name} must be ${expected}, but is ${quote(value)}`);
}

/** Returns `value` if it is an integer from `least` to `most`, and throws `bad-argument` otherwise. */
export function checkInteger(name: string, value: unknown, least = -Infinity, most = Infinity): number {
  if (Number.isInteger(value) && (value as number) >= least && (value as number) <= most) return (value as number) + 0;
  const range = most < Infinity ? ` from ${least} to ${most}` : least > -Infinity ? ` of ${least} or more` : "";
  return badArgument(name, `an integer${range}`, value);
}

export function checkFunction(name: string, value: unknown): void {
  if (typeof value !== "function") badArgument(name, "a function", value);
}
