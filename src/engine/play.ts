// The way in for a move: it is refused, or sent to the part of the engine that plays it.
import { NOWHERE } from "../core/keys.js";
import { makeCustomMove, useBooster } from "./actions.js";
import { tick } from "./clock.js";
import { end } from "./endings.js";
import { refuseColumn } from "./inputs/drop.js";
import { type Live } from "./live.js";
import type { Move, Rejection } from "./moves.js";
import { movePiece, spinPiece } from "./piece.js";
import { playBoardMove } from "./turn.js";

function isOpenTo({ status, rules }: Live, move: Move | undefined): boolean {
  if (status !== "outOfMoves") return status === "playing";
  return move?.type === "resign" || (move?.type === "booster" && !!rules.catalog.boosters.get(move.name)?.part.rescues);
}

/** Plays a move from `readMove`, or returns why not. A rejected move leaves the game as it was. */
export function playMove(live: Live, move: Move | undefined): Rejection | undefined {
  const { input, level } = live.rules;
  if (!isOpenTo(live, move)) return "game-over";
  live.beginMove();
  switch (move?.type) {
    case "resign":
      end(live, "resigned");
      return undefined;
    case "booster":
      return useBooster(live, move);
    case "custom":
      return makeCustomMove(live, move);
    case "tick":
      if (!live.clock) return "bad-move";
      tick(live, move.count ?? 1);
      return undefined;
    case "spin":
      if (live.piece === NOWHERE) return "bad-move";
      spinPiece(live, move.direction);
      return undefined;
    case "steer": {
      const reason = live.piece === NOWHERE ? "bad-move" : refuseColumn(live, live.grid.col(live.piece) + move.by);
      if (reason === undefined) movePiece(live, move.by, "steer");
      return reason;
    }
    default: {
      if (move?.type !== level.input) return "bad-move";
      const reason = input.refuse(live, move);
      if (reason === undefined) playBoardMove(live, move);
      return reason;
    }
  }
}
