// A hosted game as it is stored, and the checks that open it again.
import type { StartOptions } from "../../api/game.js";
import { FORMAT } from "../../api/state.js";
import { TilefallError } from "../../core/errors.js";
import { isList, isRecord, readStored } from "../../core/json.js";
import { MAX_SEED_LENGTH } from "../../core/rng.js";
import { anything, fields, flag, list, problemsOf, record, text, whole, type Schema } from "../../core/schema.js";
import type { Contest, Whole } from "../contest.js";
import { pack, readPacked, type Run } from "../packing.js";

/** The secret is the game's seed. */
export const SECRET_LENGTH = { least: 16, most: MAX_SEED_LENGTH };

/** What a host knows of one player. */
export interface SavedSeat {
  readonly hasCome: boolean;
  /** How many of the guest's moves have been played. */
  readonly played: number;
  /** What they weigh in the replay. */
  readonly weight: number;
  /** How many milliseconds their clock is behind. Below 0 it is ahead. */
  readonly lag: number;
  /** Whether the guest last said that the other's clock holds it up. */
  readonly saysHeld: boolean;
}

export interface Saved {
  readonly format: number;
  readonly signature: string;
  readonly secret: string;
  readonly start: StartOptions;
  readonly graceMs: number;
  readonly seats: readonly SavedSeat[];
  readonly state: Whole;
  readonly log: readonly Run[];
}

function outlineSchema(): Schema {
  const from = (minimum: number): Schema => ({ type: ["number"], minimum, maximum: Number.MAX_SAFE_INTEGER });
  const lag = from(-Number.MAX_SAFE_INTEGER);
  const seat = fields({ hasCome: flag, played: whole(0), weight: from(0), lag, saysHeld: flag });
  return fields({
    format: whole(3, FORMAT),
    signature: text(),
    secret: text(SECRET_LENGTH.most),
    start: record(anything),
    graceMs: from(1),
    seats: list(seat, 2),
  });
}

function refuse(message: string): never {
  throw new TilefallError("bad-state", message);
}

function readRun({ game, players }: Contest, value: unknown): Run | undefined {
  const { by, moves: packed } = Object(value) as Run;
  const moves = readPacked(game, packed);
  return moves && players.includes(by) ? { by, moves: moves.map(pack) } : undefined;
}

/** Throws `bad-state` for what is not a sound save of this game or duel. */
export function readSaved(contest: Contest, value: unknown): Saved {
  if (!isRecord(value)) refuse("saved must be what a host's save gave, parsed if it was stored as text");
  // The state has the limits of a save to itself, and the moves are read one by one.
  const { state, log, ...rest } = value;
  if (typeof rest.format === "number" && rest.format > FORMAT) {
    refuse("the hosted game is from a newer tilefall. Upgrade to open it");
  }
  const copy = readStored(rest, "bad-state", "the hosted game");
  const problems = problemsOf(outlineSchema(), copy, "the hosted game");
  if (problems.length > 0) throw new TilefallError("bad-state", problems);
  const outline = copy as unknown as Omit<Saved, "state" | "log">;
  if (outline.signature !== contest.signature) {
    refuse("the hosted game was saved with another level, other mechanics or other options of the duel");
  }
  if (outline.seats.length !== contest.players.length) refuse(`seats must be a list of ${contest.players.length}`);
  if (!isList(log)) refuse("log must be a list");
  const runs = Array.from(log, (run, index) => readRun(contest, run) ?? refuse(`log[${index}] is damaged`));
  return { ...outline, state: contest.restore(state), log: runs };
}
