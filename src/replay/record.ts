import { checkGameArgument, START_OPTIONS, type Game, type StartOptions } from "../api/game.js";
import { MAX_TICKS, ticksIn, type Move } from "../api/moves.js";
import { FORMAT, type State } from "../api/state.js";
import { lastOf } from "../core/built-ins.js";
import { badArgument, TilefallError } from "../core/errors.js";
import { checkSpelling, type OptionNames } from "../core/options.js";
import { copyMove } from "./any-move.js";
import { hostingOf } from "./hosted.js";
import { playSilently, type SilentPlay } from "./play-silently.js";
import { MAX_MOVES, type Replay } from "./replay.js";
import { copyStart } from "./start.js";
import { storedGame } from "./stored-game.js";

/** What the player started with, and how long the replay may be. */
export interface RecordOptions extends StartOptions {
  /** Allows more than 100,000 moves. `verify` then needs the same option. */
  readonly maxMoves?: number;
}

export const RECORD_OPTIONS: OptionNames<RecordOptions> = { ...START_OPTIONS, maxMoves: true };

/**
 * Plays the moves from the seed, and returns them as a replay with their result. Consecutive ticks are joined. Throws
 * `illegal-move` where `play` would reject one, and `too-large` for more moves than `verify` takes.
 *
 * @example
 * ```ts
 * const replay = record(game, "daily-42", moves, { boosters: { hammer: 1 } });
 * ```
 */
export function record(game: Game, seed: string | number, moves: readonly Move[], options: RecordOptions = {}): Replay {
  checkGameArgument(game);
  const { game: own, format } = storedGame(game, checkSpelling(options, RECORD_OPTIONS));
  const state = playLegal(own, seed, options, moves);
  const joined: Move[] = [];
  for (const move of moves) appendMove(joined, copyMove(own, move)!);
  checkLength(joined, options.maxMoves);
  return { ...replayOf(own, seed, joined, state, options), format };
}

/** The replay of moves that are clean and joined, and are known to lead to `state`. It holds that very list. */
export function replayOf(
  game: Game,
  seed: string | number,
  moves: readonly Move[],
  { score, status }: Pick<State, "score" | "status">,
  options: StartOptions,
): Replay {
  return { format: FORMAT, ...levelOf(game), ...copyStart(seed, options), moves, score, status };
}

/** What a replay says of its game. */
export function levelOf(game: Game): Pick<Replay, "level" | "fingerprint" | "hosted"> {
  const { level, fingerprint } = game;
  return { level, fingerprint, ...hostingOf(game) };
}

/** Throws `too-large` for more moves than would be verified. */
export function checkLength({ length }: readonly unknown[], maxMoves = 0): void {
  if (length <= MAX_MOVES || length <= maxMoves) return;
  const advice = `verify takes ${MAX_MOVES} unless told otherwise. Give maxMoves to both record and verify`;
  throw new TilefallError("too-large", `the replay has ${length} moves, and ${advice}`);
}

/** The state after moves that must all be legal. */
export function playLegal(game: Game, seed: string | number, options: StartOptions, moves: readonly Move[]): State {
  if (!Array.isArray(moves)) badArgument("moves", "a list", moves);
  return legalState(playSilently(game, seed, options, moves), 0);
}

/** Throws `illegal-move` if a move was rejected. `first` is the index in the game of the first that was played. */
export function legalState({ state, rejected }: SilentPlay, first: number): State {
  if (!rejected) return state;
  throw new TilefallError(
    "illegal-move",
    `moves[${first + rejected.index}] is rejected (${rejected.reason}). Keep only the moves that play accepted, with the level, seed and start options that they were played with`,
  );
}

/** One move in place of two, if both are ticks. */
export function joinTicks(last: Move | undefined, move: Move): Move | undefined {
  const count = last?.type === "tick" && move.type === "tick" ? ticksIn(last) + ticksIn(move) : Infinity;
  // A tick is never split to fill the last one: the game might end in the first part, and the rest be illegal.
  return count <= MAX_TICKS ? { type: "tick", count } : undefined;
}

/** Adds a clean move to a list, as part of the last move if both are ticks. */
export function appendMove(moves: Move[], move: Move): void {
  const joined = joinTicks(lastOf(moves), move);
  if (joined) moves[moves.length - 1] = joined;
  else moves.push(move);
}
