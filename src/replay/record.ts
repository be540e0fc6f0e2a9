import { badArgument, TilefallError } from "../core/errors.js";
import type { Game, StartOptions } from "../engine/game.js";
import { playSilently } from "../engine/kernel.js";
import { MAX_TICKS, type Move } from "../engine/moves.js";
import { readMove } from "../engine/read-move.js";
import type { State } from "../engine/state.js";
import { REPLAY_FORMAT, type Replay } from "./replay.js";

/**
 * Plays the moves from the seed, and returns them as a replay with their result. Consecutive ticks are joined. Throws
 * `illegal-move` where `play` would reject one.
 *
 * @example
 * ```ts
 * const replay = record(game, "daily-42", moves, { boosters: { hammer: 1 } });
 * ```
 */
export function record(game: Game, seed: string | number, moves: readonly Move[], options: StartOptions = {}): Replay {
  const { score, status } = playLegal(game, seed, options, moves);
  const joined: Move[] = [];
  for (const move of moves) appendMove(joined, move);
  return { format: REPLAY_FORMAT, level: game.level, ...copyStart(seed, options), moves: joined, score, status };
}

/** The state after moves that must all be legal. */
export function playLegal(game: Game, seed: string | number, options: StartOptions, moves: readonly Move[]): State {
  if (!Array.isArray(moves)) badArgument("moves", "a list", moves);
  const { state, rejected } = playSilently(game, seed, options, moves);
  if (!rejected) return state;
  throw new TilefallError(
    "illegal-move",
    `moves[${rejected.index}] is rejected (${rejected.reason}). Keep only the moves that play accepted, with the level, seed and boosters that they were played with`,
  );
}

/** Adds a clean copy of a legal move to a list, as part of the last move if both are ticks. */
export function appendMove(moves: Move[], legal: Move): void {
  const move = readMove(legal) as Move;
  const last = moves.at(-1);
  const count = last?.type === "tick" && move.type === "tick" ? (last.count ?? 1) + (move.count ?? 1) : Infinity;
  // A tick is never split to fill the last one: the game might end in the first part, and the rest be illegal.
  if (count <= MAX_TICKS) moves[moves.length - 1] = { type: "tick", count };
  else moves.push(move);
}

/** A seed and boosters that `start` has accepted, as JSON. */
export function copyStart(seed: string | number, { boosters }: StartOptions): Pick<Replay, "seed" | "boosters"> {
  const held = Object.entries(boosters ?? {}).flatMap(([name, count]) =>
    count === undefined ? [] : [[name, count + 0] as const],
  );
  return { seed: seed === 0 ? 0 : seed, ...(held.length > 0 && { boosters: Object.fromEntries(held) }) };
}
