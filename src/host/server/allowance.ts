// How much work one player may ask of a host.
import { ticksIn, type Move } from "../../api/moves.js";
import { sizeOfMove } from "../protocol.js";

/** Someone who holds every key down takes less than half of this. */
const A_SECOND = 300;
/** Enough for all that a guest has to send again after an outage. */
const AT_ONCE = 5000;

export const COSTS = {
  message: 1,
  sync: 20,
  /** Beside the move's own, in a turn-based game, where each has a state for its answer. */
  answer: 4,
};

/** An ordinary move weighs 1, and a long path or a large custom move more. */
export const weightOf = (move: Move): number => Math.ceil(sizeOfMove(move) / 100);

/** A second of ticks is as much work as a move. */
export const costOf = (move: Move): number => weightOf(move) + ticksIn(move) / 60;

/** The sync that ends a game holds all its moves. */
export const costOfSync = (moves: number): number => Math.min(COSTS.sync + moves / 20, AT_ONCE);

export class Allowance {
  private left = AT_ONCE;

  pass(ms: number): void {
    this.left = Math.min(this.left + (ms * A_SECOND) / 1000, AT_ONCE);
  }

  /** Returns whether there was that much left. */
  spend(cost: number): boolean {
    if (cost > this.left) return false;
    this.left -= cost;
    return true;
  }
}
