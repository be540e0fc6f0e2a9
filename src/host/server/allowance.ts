// How much work one player may ask of a host.
import { ticksIn, type Move } from "../../api/moves.js";
import { sizeOfMove } from "../protocol.js";

/** A player who holds every key down uses less than half of this. */
const UNITS_PER_SECOND = 300;
/** The most that can be saved up. It is enough for all that a guest has to resend after an outage. */
const MAX_UNITS = 5000;

export const COSTS = {
  message: 1,
  sync: 20,
  /** Added to the cost of each move in a turn-based game, whose answer holds a whole state. */
  answer: 4,
};

/** An ordinary move weighs 1, and a long path or a large custom move more. */
export const weightOf = (move: Move): number => Math.ceil(sizeOfMove(move) / 100);

/** A second of ticks is as much work as a move. */
export const costOf = (move: Move): number => weightOf(move) + ticksIn(move) / 60;

/** The sync that ends a game holds all its moves. */
export const costOfSync = (moves: number): number => Math.min(COSTS.sync + moves / 20, MAX_UNITS);

export class Allowance {
  private left = MAX_UNITS;

  pass(ms: number): void {
    this.left = Math.min(this.left + (ms * UNITS_PER_SECOND) / 1000, MAX_UNITS);
  }

  /** Spends nothing, and returns false, if too little is left. */
  spend(cost: number): boolean {
    if (cost > this.left) return false;
    this.left -= cost;
    return true;
  }
}
