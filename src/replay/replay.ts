import type { StartOptions } from "../api/game.js";
import type { Level } from "../api/level.js";
import type { Move } from "../api/moves.js";
import { FORMAT, isFormat } from "../api/state.js";
import { quote } from "../core/errors.js";
import { isRecord } from "../core/json.js";
import { isSeed } from "../core/rng.js";
import type { Status } from "../core/types.js";
import { RULES_VERSION } from "../levels/defaults.js";

/** The most moves in a link, and in a replay unless `verify` is told otherwise. */
export const MAX_MOVES = 100_000;

/** A whole game as JSON: what it started from, its moves, and the result that it claims. */
export interface Replay extends Omit<StartOptions, "boosters"> {
  readonly format: number;
  readonly level: Level;
  /** The fingerprint of the game in which the replay was recorded. A replay from an earlier release has none. */
  readonly fingerprint?: string;
  /** Only for a hosted game. `seed` is then the host's secret, and the replay is played in `asHosted(game)`. */
  readonly hosted?: true;
  readonly seed: string | number;
  /** What the player held at the start, if anything. `verify` uses the server's own instead. */
  readonly boosters?: Readonly<Record<string, number>>;
  readonly moves: readonly Move[];
  readonly score: number;
  readonly status: Status;
}

/** Why a value is no replay. */
interface Flaw {
  readonly reason: "bad-replay" | "newer-format" | "too-large";
  readonly message: string;
}

export type FieldCheck<Name extends string = string> = readonly [
  name: Name,
  expected: string,
  fits: (value: unknown) => boolean,
];

/** The fields that the replay of a duel has too. */
export const SHARED_FIELDS: readonly FieldCheck<"level" | "fingerprint" | "hosted" | "seed" | "moves" | "status">[] = [
  ["level", "an object", isRecord],
  ["fingerprint", "a string", (fingerprint) => fingerprint === undefined || typeof fingerprint === "string"],
  ["hosted", "anything", () => true],
  ["seed", "a number or a short string", isSeed],
  ["moves", "a list", Array.isArray],
  ["status", "a string", (status) => typeof status === "string"],
];

/** Every field but the start options, which `verify` takes from the server. */
export const GAME_FIELDS: readonly FieldCheck<keyof Replay>[] = [
  ["format", `from 1 to ${FORMAT}`, isFormat],
  ...SHARED_FIELDS,
  ["score", "a number", Number.isFinite],
];

export const START_FIELDS: readonly FieldCheck[] = [
  ["boosters", "an object", (boosters) => boosters === undefined || isRecord(boosters)],
  ["specials", "a list", (specials) => specials === undefined || Array.isArray(specials)],
  ["luck", "a number", (luck) => luck === undefined || Number.isFinite(luck)],
  ["mechanics", "an object", (mechanics) => mechanics === undefined || isRecord(mechanics)],
];

const ALL_FIELDS: readonly FieldCheck[] = [...GAME_FIELDS, ...START_FIELDS];

/** Checks the outline of a replay, in constant time. Its level and its moves are left to whoever uses them. */
export function findFlaw(value: unknown, maxMoves: number, fields = ALL_FIELDS): Flaw | undefined {
  if (!isRecord(value)) return { reason: "bad-replay", message: `a replay must be an object, but is ${quote(value)}` };
  if (Number.isInteger(value.format) && (value.format as number) > FORMAT) {
    return { reason: "newer-format", message: tooNewMessage("replay", value.format as number) };
  }
  for (const [name, expected, fits] of fields) {
    if (fits(value[name])) continue;
    return { reason: "bad-replay", message: `replay.${name} must be ${expected}, but is ${quote(value[name])}` };
  }
  // With `<=`, a limit that is not a number refuses every replay. With `>` it would refuse none.
  if ((value.moves as unknown[]).length <= maxMoves) return undefined;
  return { reason: "too-large", message: `the replay has more than ${maxMoves} moves` };
}

/** Whether a replay's level asks for rules that this release does not have. */
export function hasNewerRules(replay: unknown): boolean {
  const rules = isRecord(replay) && isRecord(replay.level) && replay.level.rules;
  return typeof rules === "number" && rules > RULES_VERSION;
}

export function tooNewMessage(what: string, format: number): string {
  return `the ${what} has format ${format}, which is newer than this release reads. Update tilefall to open it`;
}
