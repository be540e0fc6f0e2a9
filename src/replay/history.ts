import { checkGameArgument, START_OPTIONS, startOf, type Game, type StartOptions } from "../api/game.js";
import type { AimedBooster, Move, MoveToPlay } from "../api/moves.js";
import type { State, Turn } from "../api/state.js";
import { badArgument, checkInteger } from "../core/errors.js";
import { checkSpelling } from "../core/options.js";
import { copyMove } from "./any-move.js";
import { historyAfterMove, replayedTo } from "./checkpoints.js";
import { hostingOf } from "./hosted.js";
import { appendMove } from "./join-ticks.js";
import { markSound, openHistory, playStored } from "./open-history.js";
import { copyStart } from "./start.js";
import { storedGame } from "./stored-game.js";

/** A game with undo and redo, as JSON. It holds a few states, and finds the others again by playing. */
export interface History extends Omit<StartOptions, "boosters"> {
  readonly format: number;
  /** The version of the rules that the history is played under, even if the game has another. Left out, it is 1. */
  readonly rules?: number;
  /** Set if the history was made in a game from `asHosted`. It can then be used only with such a game. */
  readonly hosted?: true;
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

/** What a history starts with, beside its seed. A replay can be passed as these options. */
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
  const { moves = [] } = checkSpelling(options, { ...START_OPTIONS, moves: true });
  const { game: variant, format } = storedGame(game, options);
  const state = variant.start(seed, startOf(options));
  if (!Array.isArray(moves)) badArgument("moves", "a list", moves);
  // A malformed move is kept as it is, so that the error has its index.
  const copies = Array.from(moves as readonly Move[], (move) => copyMove(variant, move) ?? move);
  const start = { format, rules: variant.level.rules, ...hostingOf(variant), ...copyStart(seed, options) };
  const history = { ...start, moves: copies, position: 0, state };
  return markSound(
    game,
    copies.length === 0 ? history : { ...replayedTo(variant, history, copies.length), position: 0, state },
  );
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
export function play<Name extends AimedBooster>(
  game: Game,
  history: History,
  move: MoveToPlay<Name>,
): Turn & { readonly history: History } {
  checkGameArgument(game);
  const { game: variant, history: opened } = openHistory(game, history);
  const turn = variant.play(opened.state, move);
  if (!turn.ok) return { ...turn, state: history.state, history };
  const moves = opened.moves.slice(0, opened.position);
  appendMove(moves, copyMove(variant, move) ?? move);
  return { ...turn, history: markSound(game, historyAfterMove(variant, opened, moves, moves.length, turn.state)) };
}

/** Takes back the last move, if there is one. The generator goes back too, so the same move gets the same refill. */
export function undo(game: Game, history: History): History {
  return goTo(game, history, ({ position }) => Math.max(position - 1, 0));
}

/** Makes the next move again, if there is one. */
export function redo(game: Game, history: History): History {
  return goTo(game, history, ({ position, moves }) => Math.min(position + 1, moves.length));
}

/** Goes to the state after `position` moves, from 0 to `history.moves.length`. */
export function seek(game: Game, history: History, position: number): History {
  return goTo(game, history, ({ moves }) => checkInteger("position", position, 0, moves.length));
}

function goTo(given: Game, stored: History, targetOf: (history: History) => number): History {
  checkGameArgument(given);
  const { game, history } = openHistory(given, stored);
  const { moves, position, state } = history;
  const target = targetOf(history);
  if (target === position) return stored;
  const step = target === position + 1 ? game.play(state, moves[position]!) : undefined;
  const next = step?.ok
    ? historyAfterMove(game, history, moves, target, step.state)
    : playStored(() => replayedTo(game, history, target));
  return markSound(given, next);
}
