import { quote } from "../core/errors.js";
import { isRecord } from "../core/json.js";
import { isSeed } from "../core/rng.js";
import type { Status } from "../core/types.js";
import type { Level } from "../engine/level.js";
import type { Move } from "../engine/moves.js";

export const REPLAY_FORMAT = 1;

/** The most moves in a link, and in a replay unless `verify` is told otherwise. */
export const MAX_MOVES = 100_000;

/** A whole game as JSON: what it started from, its moves, and the result that it claims. */
export interface Replay {
  readonly format: number;
  readonly level: Level;
  readonly seed: string | number;
  /** What the player held at the start, if anything. `verify` uses the server's own instead. */
  readonly boosters?: Readonly<Record<string, number>>;
  readonly moves: readonly Move[];
  readonly score: number;
  readonly status: Status;
}

/** Why a value is no replay. */
export interface Flaw {
  readonly reason: "bad-replay" | "newer-format" | "too-large";
  readonly message: string;
}

type Field = readonly [name: keyof Replay, expected: string, fits: (value: unknown) => boolean];

const FIELDS: readonly Field[] = [
  ["format", String(REPLAY_FORMAT), (format) => format === REPLAY_FORMAT],
  ["level", "an object", isRecord],
  ["seed", "a number or a short string", isSeed],
  ["boosters", "an object", (boosters) => boosters === undefined || isRecord(boosters)],
  ["moves", "a list", Array.isArray],
  ["score", "a number", Number.isFinite],
  ["status", "a string", (status) => typeof status === "string"],
];

/** Checks the outline of a replay, in constant time. Its level and its moves are left to whoever uses them. */
export function findFlaw(value: unknown, maxMoves: number): Flaw | undefined {
  if (!isRecord(value)) return { reason: "bad-replay", message: `a replay must be an object, but is ${quote(value)}` };
  if (Number.isInteger(value.format) && (value.format as number) > REPLAY_FORMAT) {
    return { reason: "newer-format", message: tooNew("replay", value.format as number) };
  }
  for (const [name, expected, fits] of FIELDS) {
    if (fits(value[name])) continue;
    return { reason: "bad-replay", message: `replay.${name} must be ${expected}, but is ${quote(value[name])}` };
  }
  // Written so that a limit that is no number refuses everything, and not nothing.
  if ((value.moves as unknown[]).length <= maxMoves) return undefined;
  return { reason: "too-large", message: `the replay has more than ${maxMoves} moves` };
}

export function tooNew(what: string, format: number): string {
  return `the ${what} has format ${format}, which is newer than this release reads. Update tilefall to open it`;
}
