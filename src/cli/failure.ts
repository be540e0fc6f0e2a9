import type { FieldPath } from "../core/problems.js";
import type { Problem, TilefallError } from "../index.js";

/** Exit statuses. */
export const EXIT = { fine: 0, notPassed: 1, badInput: 2 } as const;

/** A user's mistake. It is printed a problem a line, with no stack trace. */
export class Failure extends Error {
  readonly problems: readonly string[];
  readonly status: number;
  /** The problems with their paths and codes, if they come from the library. */
  readonly details: readonly Problem[];

  constructor(problems: string | readonly string[], status: number = EXIT.badInput, details: readonly Problem[] = []) {
    const all = typeof problems === "string" ? [problems] : problems;
    super(all[0]);
    this.problems = all;
    this.status = status;
    this.details = details;
  }
}

/** Tests the error's name and not its class, because a user's mechanics may bring a second copy of the library. */
export function isTilefallError(error: unknown): error is TilefallError {
  return error instanceof Error && error.name === "TilefallError";
}

/** The codes which mean that a level or a replay did not pass, and not that the command was misused. */
const NOT_PASSED_CODES = ["bad-level", "too-large", "unplayable", "illegal-move", "bad-mechanic"];

/** Turns an error of the library into a failure, with `place` put before each problem. Rethrows anything else. */
export function toFailure(
  error: unknown,
  place: (problem: string, path?: FieldPath) => string = (problem) => problem,
): Failure {
  if (error instanceof Failure) return error;
  if (!isTilefallError(error)) throw error;
  // An error that crossed from another thread may have only its message.
  const { problems = error.message.split("\n"), details = [] } = error as Partial<TilefallError>;
  const placed = problems.map((problem, index) => place(problem, details[index]?.path));
  return new Failure(placed, NOT_PASSED_CODES.includes(error.code) ? EXIT.notPassed : EXIT.badInput, details);
}
