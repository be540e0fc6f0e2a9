// What a host and its guests say to each other.
//
// Each player's moves are numbered, and so are all the moves of the game together. The numbers let either end skip a
// repeated message and notice a lost one. Whatever has gone wrong, the cure is a `sync`: the host tells how the game
// stands, and the guest resends the moves that the host lacks.
import type { Player } from "../api/duel.js";
import type { StartOptions } from "../api/game.js";
import type { Move, Rejection } from "../api/moves.js";
import type { GameEvent } from "../core/events.js";
import { sizeOfJson } from "../core/json.js";
import type { ContestView } from "./contest.js";
import { pack, type MoveRun, type PackedMove } from "./packing.js";

/** Raise this whenever a message changes, since a page may be older than its server. */
export const PROTOCOL = 1;

/** The limits of a guest's message. `size` is counted as `readJson` counts. */
export const MAX_BATCH = { moves: 200, size: 32_000 };

/** What a move takes up in a batch. */
export const sizeOfMove = (move: Move): number => sizeOfJson([pack(move)], 1);

/** Asks for a `sync`. */
export interface Hello {
  readonly type: "hello";
  /** How many of the game's moves the guest has heard of. */
  readonly heard: number;
}

/** A player's own moves. `from` is the number of the first. */
export interface Batch<Moves = PackedMove> {
  readonly type: "moves";
  readonly from: number;
  readonly moves: readonly Moves[];
  /** Whether, after these moves, the guest has to wait for the rival's clock, as far as it has heard. */
  readonly isHeld?: boolean;
}

/** A move of a player's that the host has not played, and why. */
export interface RefusedMove {
  readonly move: Move;
  readonly reason: Rejection;
}

/** How the game stands, as the host tells one guest. */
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
  /** In real time this is the whole state, with its generators. Turn by turn it is only a view. */
  readonly state: ContestView;
  readonly hasStarted: boolean;
  /** The `heard` of the `hello` that this answers. If it is above `at`, the host has restarted from an older save. */
  readonly heard: number;
  /** The player's next move, if it was refused. */
  readonly refused?: RefusedMove;
  /** Once the game is over, what its replay is made from. */
  readonly revealed?: { readonly secret: string; readonly start: StartOptions; readonly log: readonly MoveRun[] };
}

/** In real time: moves that the host has accepted, after `at` earlier ones. Each guest plays them for itself. */
export interface RealTimeNews extends MoveRun {
  readonly type: "played";
  readonly at: number;
  /** Whether the mover's clock has time to make up. */
  readonly isBehind?: boolean;
}

/** In a turn-based game: one accepted move, with its events and the state after it. */
export interface TurnNews {
  readonly type: "turn";
  readonly at: number;
  readonly by: Player;
  readonly moves: readonly [Move];
  readonly state: ContestView;
  readonly events: readonly GameEvent[];
}

/** What a host tells every guest about moves that it has accepted. */
export type News = RealTimeNews | TurnNews;
