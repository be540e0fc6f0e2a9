import { checkGameArgument, startOf, type Game, type StartOptions } from "../api/game.js";
import type { Move } from "../api/moves.js";
import { isFormat, NEWEST_FORMAT, type State, type Turn } from "../api/state.js";
import { badArgument, checkInteger, TilefallError } from "../core/errors.js";
import { checkOptions, isRecord } from "../core/json.js";
import { rulesOf } from "../kernel/game.js";
import { readMove } from "../kernel/moves/read-move.js";
import { copyMove } from "./any-move.js";
import { advanced, replayedTo } from "./checkpoints.js";
import { appendMove } from "./record.js";
import { tooNew } from "./replay.js";
import { copyStart } from "./start.js";

/** A game with undo and redo, as JSON. It holds a few states, and finds the others again by playing. */
export interface History extends Pick<StartOptions, "specials" | "mechanics"> {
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
  /** @internal Earlier states of a long game, which keep `undo` quick. They are made again if they are left out. */
  readonly checkpoints?: readonly unknown[];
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
  const { moves = [] } = checkOptions("options", options);
  const state = game.start(seed, startOf(options));
  if (!Array.isArray(moves)) badArgument("moves", "a list", moves);
  const history = { format: state.format, ...copyStart(seed, options), moves: [], position: 0, state };
  if (moves.length === 0) return history;
  // A malformed move is kept as it is, so that the error has its index.
  const copies = Array.from(moves as readonly Move[], (move) => readMove(rulesOf(game), move) ?? move);
  return { ...replayedTo(game, { ...history, moves: copies }, copies.length), position: 0, state };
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
  appendMove(moves, copyMove(game, move));
  return { ...turn, history: advanced(history, moves, moves.length, turn.state) };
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
  const { moves } = history;
  const target = checkInteger("position", position, 0, moves.length);
  if (target === history.position) return history;
  const step = target === history.position + 1 ? game.play(history.state, moves[history.position] as Move) : undefined;
  return step?.ok ? advanced(history, moves, target, step.state) : replayedTo(game, history, target);
}

function checkHistory(game: Game, history: unknown): void {
  checkGameArgument(game);
  const { format, moves, position } = isRecord(history) ? history : ({} as Record<string, unknown>);
  if (typeof format === "number" && format > NEWEST_FORMAT) {
    throw new TilefallError("bad-argument", tooNew("history", format));
  }
  if (!isFormat(format) || !Array.isArray(moves)) {
    throw new TilefallError("bad-argument", "history must come from createHistory, play, undo, redo or seek");
  }
  checkInteger("history.position", position, 0, moves.length);
}
