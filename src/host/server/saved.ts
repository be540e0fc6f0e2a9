// A hosted game as it is stored, and the checks that open it again.
import type { StartOptions } from "../../api/game.js";
import { FORMAT } from "../../api/state.js";
import { TilefallError } from "../../core/errors.js";
import { isList, isRecord, readStored } from "../../core/json.js";
import { MAX_SEED_LENGTH } from "../../core/rng.js";
import { anything, fields, flag, list, problemsOf, record, text, whole, type Schema } from "../../core/schema.js";
import { refuseNewer } from "../../kernel/live/restore.js";
import type { Contest, ContestState } from "../contest.js";
import { pack, readPacked, type MoveRun } from "../packing.js";

/** The secret is the game's seed. */
export const SECRET_LENGTH = { least: 16, most: MAX_SEED_LENGTH };

/** What a host knows of one player. */
export interface SavedSeat {
  /** Whether the guest has ever said hello. */
  readonly hasCome: boolean;
  /** How many of the guest's moves have been played. */
  readonly played: number;
  /** What those moves weigh in the replay, toward `MAX_WEIGHT`. */
  readonly weight: number;
  /** How many milliseconds the player's clock is behind the host's. Below 0 it is ahead. */
  readonly lag: number;
  /** Whether the guest last said that it has to wait for the rival's clock. */
  readonly saysHeld: boolean;
}

export interface SavedHost {
  readonly format: number;
  readonly signature: string;
  readonly secret: string;
  readonly start: StartOptions;
  readonly graceMs: number;
  readonly seats: readonly SavedSeat[];
  readonly state: ContestState;
  readonly log: readonly MoveRun[];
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

function readRun({ game, players }: Contest, value: unknown): MoveRun | undefined {
  const { by, moves: packed } = Object(value) as MoveRun;
  const moves = readPacked(game, packed);
  return moves && players.includes(by) ? { by, moves: moves.map(pack) } : undefined;
}

/** Throws `bad-state` for what is not a sound save of this game or duel. */
export function readSaved(contest: Contest, value: unknown): SavedHost {
  if (!isRecord(value)) refuse("saved must be what a host's save gave, parsed if it was stored as text");
  // The state and the log are read apart from the rest, so that together they may exceed the size limit of one save.
  const { state, log, ...rest } = value;
  refuseNewer(rest, "the hosted game");
  const copy = readStored(rest, "bad-state", "the hosted game");
  const problems = problemsOf(outlineSchema(), copy, "the hosted game");
  if (problems.length > 0) throw new TilefallError("bad-state", problems);
  const outline = copy as unknown as Omit<SavedHost, "state" | "log">;
  if (outline.signature !== contest.signature) {
    refuse("the hosted game was saved with another level, other mechanics or other options of the duel");
  }
  if (outline.seats.length !== contest.players.length) refuse(`seats must be a list of ${contest.players.length}`);
  if (!isList(log)) refuse("log must be a list");
  const runs = Array.from(log, (run, index) => readRun(contest, run) ?? refuse(`log[${index}] is damaged`));
  return { ...outline, state: contest.restore(state), log: runs };
}
