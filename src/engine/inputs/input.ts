import type { Ring } from "../../core/ring.js";
import type { Live } from "../live.js";
import type { Move, Rejection } from "../moves.js";

/**
 * One way for a player to move. Every move that it could ever list has a number, its slot, so that the engine can list
 * moves, look for one or pick one at random with no object made for those that are not legal.
 */
export interface Input<Own extends Move = Move> {
  /** How many slots there are. */
  slots(live: Live): number;
  /** Writes slots to `live.shortlist` in order, every legal one among them, and returns how many. If not given, all. */
  sift?(live: Live): number;
  isLegal(live: Live, slot: number): boolean;
  moveAt(live: Live, slot: number): Own;
  /** Why a move is not legal. It may emit events, but leaves the game as it was. */
  refuse(live: Live, move: Own): Rejection | undefined;
  /** The player's own part of a legal move: wave 0. */
  make(live: Live, move: Own): void;
  /** The pieces that a slot's move turns, if it can be made at all. Dealing uses it to build a move into the board. */
  ringAt?(live: Live, slot: number): Ring | undefined;
  /** Brings in what the player moves next, for an input that adds pieces to the board. */
  enterPiece?(live: Live): void;
  /** How good the board looks after a move, beside its score. It breaks ties between hints. */
  merit?(live: Live): number;
}
