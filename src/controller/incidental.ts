import type { Move } from "../api/moves.js";
import type { State } from "../api/state.js";

/** Whether a move only brings the falling piece into position. */
export const positionsPiece = ({ type }: Move): boolean => type === "steer" || type === "spin" || type === "lower";

/** Whether a move only passed time or positioned the falling piece, so that the player's turn goes on. */
export function isIncidental(move: Move, before: State, after: State): boolean {
  return (move.type === "tick" || positionsPiece(move)) && after.movesPlayed === before.movesPlayed;
}
