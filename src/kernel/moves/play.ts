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
  const side = move && rules.sideMoves.get(move.type);
  const isOpen = saved.status === "playing" || (isPaused(saved) && side?.isAllowedInPause?.(live, move!));
  if (!isOpen) return "game-over";
  if (!move) return "bad-move";

  live.beginTurn();
  if (side) return side.play(live, move);
  const reason = rules.input.refuse(live, move);
  if (reason === undefined) playBoardMove(live, move);
  return reason;
}
