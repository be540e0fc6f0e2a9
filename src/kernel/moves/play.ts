// The way in for a move: it is refused, or sent to what plays it.
import type { Move, Rejection } from "../../api/moves.js";
import { isPaused } from "../../api/state.js";
import type { SideMove } from "../contracts/part.js";
import type { Live } from "../live/live.js";
import { playBoardMove, playEnding } from "../turn/turn.js";

export const resign: SideMove<Move<"resign">> = {
  read: () => ({ type: "resign" }),
  play(live) {
    playEnding(live, "resigned");
    return undefined;
  },
};

/** Plays a move from `readMove`, or returns why not. A rejected move leaves the game as it was. */
export function playMove(live: Live, move: Move | undefined): Rejection | undefined {
  const { rules, saved } = live;
  const takesMove =
    saved.status === "playing" ||
    (isPaused(saved) && move && rules.sideMoves.get(move.type)?.isAllowedInPause?.(live, move));
  if (!takesMove) return "game-over";
  if (!move) return "bad-move";
  return (rules.guide?.play ?? dispatchMove)(live, move);
}

/** As `playMove`, for a move that is well-formed, in a game that is open to it. */
export function dispatchMove(live: Live, move: Move): Rejection | undefined {
  const { rules } = live;
  const side = rules.sideMoves.get(move.type);
  // A game from the pool still holds its last turn, which `refuse` and the side moves must not see.
  live.resetTurn();
  if (side) return side.play(live, move);
  const reason = rules.input.refuse(live, move);
  if (reason === undefined) playBoardMove(live, move);
  return reason;
}
