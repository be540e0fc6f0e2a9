// What comes back from a thread or a queue. An error travels as data, since cloning one drops its code.
import type { Tally } from "../bots/tally.js";
import { TilefallError } from "../core/errors.js";

export interface ErrorData {
  readonly code: TilefallError["code"];
  readonly problems: readonly string[];
}

export type PlayOutcome = { readonly tally: Tally } | ErrorData;

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** A `TilefallError` as data. Any other error is a bug, and is thrown again. */
export function errorDataOf(error: unknown): ErrorData {
  if (error instanceof TilefallError) return { code: error.code, problems: error.problems };
  throw error;
}

export function tallyOf(outcome: PlayOutcome, place = ""): Tally {
  if ("tally" in outcome) return outcome.tally;
  throw new TilefallError(
    outcome.code,
    outcome.problems.map((problem) => place + problem),
  );
}
