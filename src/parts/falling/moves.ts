// The moves that handle the piece without releasing it.
import type { Move } from "../../api/moves.js";
import type { Unread } from "../../kernel/contracts/input.js";
import type { SideMove } from "../../kernel/contracts/part.js";
import { isDirection } from "../../kernel/moves/read-move.js";
import { canFall, refuseColumn, shiftPiece, stanceOf } from "./piece.js";
import { turnOnce, turnOver } from "./turning.js";

export function readSteer({ by }: Unread): Move<"steer"> | undefined {
  return by === -1 || by === 1 ? { type: "steer", by } : undefined;
}

export function readSpin({ direction }: Unread): Move<"spin"> | undefined {
  return isDirection(direction) || direction === "half" ? { type: "spin", direction } : undefined;
}

const steer: SideMove<Move<"steer">> = {
  read: readSteer,
  play(live, { by }) {
    const held = stanceOf(live);
    if (!held) return "bad-move";
    const reason = refuseColumn(live, held, held, held.col + by);
    if (reason === undefined) shiftPiece(live, by, 0, "steer");
    return reason;
  },
};

const spin: SideMove<Move<"spin">> = {
  read: readSpin,
  play(live, { direction }) {
    const held = stanceOf(live);
    if (!held) return "bad-move";
    const hasTurned = direction === "half" ? turnOver(live, held) : turnOnce(live, held, direction === "cw" ? 1 : -1);
    return hasTurned ? undefined : "blocked";
  },
};

const lower: SideMove<Move<"lower">> = {
  read: () => ({ type: "lower" }),
  play(live) {
    const held = stanceOf(live);
    if (!held) return "bad-move";
    if (!canFall(live, held)) return "blocked";
    shiftPiece(live, 0, 1, "fall");
    return undefined;
  },
};

/** By their `type`. */
export const PIECE_MOVES: Readonly<Record<string, SideMove>> = { steer, spin, lower };
