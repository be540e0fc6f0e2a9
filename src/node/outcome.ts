// What comes back from a thread or a queue. An error travels as data, since cloning one drops its code.
import type { Tally } from "../bots/tally.js";
import { TilefallError } from "../core/errors.js";

export type Outcome =
  { readonly tally: Tally } | { readonly code: TilefallError["code"]; readonly problems: readonly string[] };

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export function tallyOf(outcome: Outcome, place = ""): Tally {
  if ("tally" in outcome) return outcome.tally;
  throw new TilefallError(
    outcome.code,
    outcome.problems.map((problem) => place + problem),
  );
}
