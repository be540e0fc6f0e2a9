import { checkInteger, TilefallError } from "../core/errors.js";
import { isRecord } from "../core/json.js";
import { checkGameArgument, type Game, type StartOptions } from "../engine/game.js";
import { readMove } from "../engine/read-move.js";
import type { Move } from "../engine/moves.js";
import type { State, Turn } from "../engine/state.js";
import { checkOptions } from "../reducers/reduce.js";
import { appendMove, copyStart, playLegal } from "./record.js";
import { tooNew } from "./replay.js";

const HISTORY_FORMAT = 1;

/** A game with undo and redo, as JSON. It holds one state, and finds the others again from the seed. */
export interface History {
  readonly format: number;
  readonly seed: string | number;
  /** What the player held at the start, if anything. */
  readonly boosters?: Readonly<Record<string, number>>;
  /** The moves made, and after them those that `redo` would make. */
  readonly moves: readonly Move[];
  /** How many of `moves` have been made. */
  readonly position: number;
  /** The state after those moves. */
  readonly state: State;
}

/** What a history starts with, beside its seed. A replay will do. */
export interface HistoryOptions extends StartOptions {
  /** Moves that lie ahead, for `redo` and `seek`. */
  readonly moves?: readonly Move[];
}

/**
 * Deals a game, and returns its history at position 0. Throws `illegal-move` if one of the given moves is rejected.
 *
 * @example
 * ```ts
 * const fresh = createHistory(game, "daily-42");
 * const toWatch = createHistory(game, replay.seed, replay);
 * ```
 */
export function createHistory(game: Game, seed: string | number, options: HistoryOptions = {}): History {
  checkGameArgument(game);
  const { boosters, moves = [] } = checkOptions("options", options);
  const state = game.start(seed, { boosters });
  if (options.moves !== undefined) playLegal(game, seed, { boosters }, moves);
  const copies = moves.map((move) => readMove(move) as Move);
  return { format: HISTORY_FORMAT, ...copyStart(seed, options), moves: copies, position: 0, state };
}

/**
 * `game.play` on a history. An accepted move replaces all that could be redone, and a tick joins a tick before it. A
 * rejected move returns the very history that was passed in.
 *
 * @example
 * ```ts
 * const turn = play(game, history, move);
 * history = turn.history;
 * ```
 */
export function play(game: Game, history: History, move: Move): Turn & { readonly history: History } {
  checkHistory(game, history);
  const turn = game.play(history.state, move);
  if (!turn.ok) return { ...turn, history };
  const moves = history.moves.slice(0, history.position);
  appendMove(moves, move);
  return { ...turn, history: { ...history, moves, position: moves.length, state: turn.state } };
}

/** Takes back the last move, if there is one. The generator goes back too, so the same move gets the same refill. */
export function undo(game: Game, history: History): History {
  checkHistory(game, history);
  return seek(game, history, Math.max(history.position - 1, 0));
}

/** Makes the next move again, if there is one. */
export function redo(game: Game, history: History): History {
  checkHistory(game, history);
  return seek(game, history, Math.min(history.position + 1, history.moves.length));
}

/** Goes to the state after `position` moves, from 0 to `history.moves.length`. */
export function seek(game: Game, history: History, position: number): History {
  checkHistory(game, history);
  const { seed, boosters, moves } = history;
  const target = checkInteger("position", position, 0, moves.length);
  if (target === history.position) return history;
  const step = target === history.position + 1 ? game.play(history.state, moves[history.position] as Move) : undefined;
  const state = step?.ok ? step.state : playLegal(game, seed, { boosters }, moves.slice(0, target));
  return { ...history, position: target, state };
}

function checkHistory(game: Game, history: unknown): void {
  checkGameArgument(game);
  const { format, moves, position } = isRecord(history) ? history : ({} as Record<string, unknown>);
  if (typeof format === "number" && format > HISTORY_FORMAT) {
    throw new TilefallError("bad-argument", tooNew("history", format));
  }
  if (format !== HISTORY_FORMAT || !Array.isArray(moves)) {
    throw new TilefallError("bad-argument", "history must come from createHistory, play, undo, redo or seek");
  }
  checkInteger("history.position", position, 0, moves.length);
}
