// Ticks in a row are kept as one move, or a list of moves would grow with every frame.
import { MAX_TICKS, ticksIn, type Move } from "../api/moves.js";
import { lastOf } from "../core/built-ins.js";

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
