// A guest's side of the game, which is played in one way in real time and in another turn by turn.
import type { Player } from "../../api/duel.js";
import type { Move, Rejection } from "../../api/moves.js";
import type { State, Turn } from "../../api/state.js";
import type { Controller, ControllerOptions } from "../../controller/types.js";
import { copyMove } from "../../replay/any-move.js";
import type { Contest, View } from "../contest.js";
import { MAX_BATCH, sizeOfMove, type News, type Refused, type Sync } from "../protocol.js";
import type { GuestBoard } from "./board.js";
import type { OwnMoves } from "./own-moves.js";
import type { RivalBoard } from "./rival-board.js";

/** What a side is given. */
export interface Line {
  readonly contest: Contest;
  readonly player: Player;
  readonly options: ControllerOptions;
  readonly own: OwnMoves;
  /** How many of the game's moves the guest has heard of, with those that the side is being told now. */
  heard(): number;
  /** Sends the moves that are unsent, unless the host has yet to answer. */
  send(isHeld?: boolean): void;
  /** Hears that the side's state may have changed. */
  onChange(): void;
}

export interface Side {
  readonly board: GuestBoard;
  readonly rival: RivalBoard | undefined;
  readonly state: View;
  /** Goes on from how the host says that the game stands, and takes back a move that it has refused. */
  resume(sync: Sync, refused: Refused | undefined): void;
  /** Takes in the game's next moves, and returns whether they fit what it has. */
  hear(news: News): boolean;
}

export const refuse = (state: State, reason: Rejection): Turn => ({ ok: false, reason, state, events: [] });

/** A controller does not see every move, as when an answer is lost with the line. */
export const listing = (own: OwnMoves): Partial<Controller> => ({
  get moves() {
    return own.list;
  },
});

/** A clean copy of a move that can be sent, or why it cannot. */
export function readOwnMove({ game }: Contest, value: unknown): Move | Rejection {
  const move = copyMove(game, value);
  return !move ? "bad-move" : sizeOfMove(move) > MAX_BATCH.size ? "too-large" : move;
}
