// A hosted game as it is stored, and the checks that open it again.
import type { DuelMove } from "../../api/duel.js";
import type { StartOptions } from "../../api/game.js";
import { FORMAT } from "../../api/state.js";
import { TilefallError } from "../../core/errors.js";
import { isList, isRecord, readStored } from "../../core/json.js";
import { anything, fields, flag, list, problemsOf, record, text, whole, type Schema } from "../../core/schema.js";
import { copyMove } from "../../replay/any-move.js";
import { readDuelMove } from "../../replay/duel-outline.js";
import type { Contest, Whole } from "../contest.js";

export const SECRET_LENGTH = { least: 16, most: 1000 };

/** What a host knows of one player. */
export interface SavedSeat {
  readonly hasCome: boolean;
  /** How many of the guest's moves have been played. */
  readonly played: number;
  /** What they weigh in the replay. */
  readonly weight: number;
  readonly lag: number;
}

export interface Saved {
  readonly format: number;
  readonly signature: string;
  readonly secret: string;
  readonly start: StartOptions;
  readonly graceMs: number;
  readonly seats: readonly SavedSeat[];
  readonly state: Whole;
  readonly moves: readonly DuelMove[];
}

function outlineSchema(): Schema {
  const from = (minimum: number): Schema => ({ type: ["number"], minimum, maximum: Number.MAX_SAFE_INTEGER });
  const seat = fields({ hasCome: flag, played: whole(0), weight: whole(0), lag: from(-Number.MAX_SAFE_INTEGER) });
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

/** Throws `bad-state` for what is not a sound save of this game or duel. */
export function readSaved(contest: Contest, value: unknown): Saved {
  if (!isRecord(value)) refuse("saved must be what a host's save gave, parsed if it was stored as text");
  // The state has the limits of a save to itself, and the moves are read one by one.
  const { state, moves, ...rest } = value;
  if (typeof rest.format === "number" && rest.format > FORMAT) {
    refuse("the hosted game is from a newer tilefall. Upgrade to open it");
  }
  const copy = readStored(rest, "bad-state", "the hosted game");
  const problems = problemsOf(outlineSchema(), copy, "the hosted game");
  if (problems.length > 0) throw new TilefallError("bad-state", problems);
  const outline = copy as unknown as Omit<Saved, "state" | "moves">;
  if (outline.signature !== contest.signature) {
    refuse("the hosted game was saved with another level, other mechanics or other options of the duel");
  }
  if (outline.seats.length !== contest.players.length) refuse(`seats must be a list of ${contest.players.length}`);
  if (!isList(moves)) refuse("moves must be a list");
  const readEntry = (entry: unknown, index: number): DuelMove =>
    readDuelMove(entry, (move) => copyMove(contest.game, move)) ?? refuse(`moves[${index}] is damaged`);
  return { ...outline, state: contest.restore(state), moves: Array.from(moves, readEntry) };
}
