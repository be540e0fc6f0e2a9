// What a host and its guests say to each other.
//
// Each player's moves are numbered, and so are all the moves of the game together. By those numbers either end passes
// over what it has had already, and notices a gap. Whatever has gone wrong, the cure is a `sync`: the host tells how the
// game stands, and the guest sends again what is missing from that.
import type { Player } from "../api/duel.js";
import type { StartOptions } from "../api/game.js";
import type { Move, Rejection } from "../api/moves.js";
import type { GameEvent } from "../core/events.js";
import { sizeOfJson } from "../core/json.js";
import type { View } from "./contest.js";
import { pack, type PackedMove, type Run } from "./packing.js";

/** It goes up when a message changes, since a page may be older than its server. */
export const PROTOCOL = 1;

/** The most that a guest's message holds. Its size is counted as `readJson` does. */
export const MAX_BATCH = { moves: 200, size: 32_000 };

/** What a move takes up in a batch. */
export const sizeOfMove = (move: Move): number => sizeOfJson([pack(move)], 1);

/** Asks for a `sync`. */
export interface Hello {
  readonly type: "hello";
  /** How many of the game's moves the guest has heard of. */
  readonly heard: number;
}

/** A player's own moves, from the one with the number `from`. */
export interface Batch<Moves = PackedMove> {
  readonly type: "moves";
  readonly from: number;
  readonly moves: readonly Moves[];
  /** With these the player's clock has got as far as the other's lets it, for all that the guest has heard. */
  readonly isHeld?: boolean;
}

/** A move of a player's that the host has not played, and why. */
export interface Refused {
  readonly move: Move;
  readonly reason: Rejection;
}

export interface Sync {
  readonly type: "sync";
  readonly protocol: number;
  readonly signature: string;
  readonly commitment: string;
  readonly graceMs: number;
  readonly player: Player;
  /** How many moves the game has had. */
  readonly at: number;
  /** How many of them are this player's. */
  readonly played: number;
  /** In real time, the whole state. */
  readonly state: View;
  readonly hasStarted: boolean;
  /** That of the `hello` which this answers. If it is above `at`, the host has started again from an older save. */
  readonly heard: number;
  /** The player's next move, if it was refused. */
  readonly refused?: Refused;
  /** Once the game is over, what its replay is made from. */
  readonly revealed?: { readonly secret: string; readonly start: StartOptions; readonly log: readonly Run[] };
}

/** In real time: moves that the host has accepted after the game's first `at`. Each guest plays them for itself. */
export interface Played extends Run {
  readonly type: "played";
  readonly at: number;
  /** Their player's clock has time to make up. */
  readonly isBehind?: boolean;
}

/** In a turn-based game: one such move, with all that came of it. */
export interface Answer {
  readonly type: "turn";
  readonly at: number;
  readonly by: Player;
  readonly moves: readonly [Move];
  readonly state: View;
  readonly events: readonly GameEvent[];
}

export type News = Played | Answer;
