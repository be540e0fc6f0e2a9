// What the two ways of playing as a guest, in real time and turn by turn, have in common.
import type { Player } from "../../api/duel.js";
import type { Move, Rejection } from "../../api/moves.js";
import type { Controller, ControllerOptions } from "../../controller/types.js";
import { copyMove } from "../../replay/any-move.js";
import type { Contest, ContestView } from "../contest.js";
import { MAX_BATCH, sizeOfMove, type News, type RefusedMove, type Sync } from "../protocol.js";
import type { GuestBoard } from "./board.js";
import type { OwnMoves } from "./own-moves.js";
import type { RivalBoard } from "./rival-board.js";

/** What the guest gives its side. */
export interface SideContext {
  readonly contest: Contest;
  readonly player: Player;
  readonly options: ControllerOptions;
  readonly ownMoves: OwnMoves;
  /** How many of the game's moves the guest has heard of, with those that the side is being told now. */
  heard(): number;
  /** Sends the moves that are unsent, unless the host has yet to answer. */
  send(isHeld?: boolean): void;
  /** Hears that the side's state may have changed. */
  onChange(): void;
}

export interface GuestSide {
  readonly board: GuestBoard;
  readonly rival: RivalBoard | undefined;
  readonly state: ContestView;
  /** Goes on from the state in a sync, and takes back the move that the host has refused, if any. */
  resume(sync: Sync, refused: RefusedMove | undefined): void;
  /** Takes in the game's next moves. Returns false if they do not fit the side's state, which then needs a sync. */
  hear(news: News): boolean;
}

/** Takes a controller's `moves` from the guest. The controller itself misses a move whose answer is lost. */
export const movesOverride = (own: OwnMoves): Partial<Controller> => ({
  get moves() {
    return own.list;
  },
});

/** A clean copy of a move that can be sent, or why it cannot. */
export function readSendableMove({ game }: Contest, value: unknown): Move | Rejection {
  const move = copyMove(game, value);
  return !move ? "bad-move" : sizeOfMove(move) > MAX_BATCH.size ? "too-large" : move;
}
