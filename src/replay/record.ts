import { checkGameArgument, START_OPTIONS, type Game, type StartOptions } from "../api/game.js";
import type { Move } from "../api/moves.js";
import { FORMAT, type State } from "../api/state.js";
import { TilefallError } from "../core/errors.js";
import { checkSpelling, type OptionNames } from "../core/options.js";
import { copyMove } from "./any-move.js";
import { hostingOf } from "./hosted.js";
import { appendMove } from "./join-ticks.js";
import { playLegal } from "./play-silently.js";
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
  const { game: variant, format } = storedGame(game, checkSpelling(options, RECORD_OPTIONS));
  const state = playLegal(variant, seed, options, moves);
  const joined: Move[] = [];
  for (const move of moves) appendMove(joined, copyMove(variant, move)!);
  checkMoveCount(joined, options.maxMoves);
  return { ...replayOf(variant, seed, joined, state, options), format };
}

/** The replay of moves that are clean and joined, and are known to lead to the result. `moves` is not copied. */
export function replayOf(
  game: Game,
  seed: string | number,
  moves: readonly Move[],
  { score, status }: Pick<State, "score" | "status">,
  options: StartOptions,
): Replay {
  return { format: FORMAT, ...gameFieldsOf(game), ...copyStart(seed, options), moves, score, status };
}

/** What a replay says of its game. */
export function gameFieldsOf(game: Game): Pick<Replay, "level" | "fingerprint" | "hosted"> {
  const { level, fingerprint } = game;
  return { level, fingerprint, ...hostingOf(game) };
}

/** Throws `too-large` for more moves than would be verified. */
export function checkMoveCount({ length }: readonly unknown[], maxMoves = 0): void {
  if (length <= MAX_MOVES || length <= maxMoves) return;
  const advice = `verify takes ${MAX_MOVES} unless told otherwise. Give maxMoves to both record and verify`;
  throw new TilefallError("too-large", `the replay has ${length} moves, and ${advice}`);
}
