// The moves that handle the piece without releasing it.
import type { Move } from "../../api/moves.js";
import type { Unread } from "../../kernel/contracts/input.js";
import type { SideMove } from "../../kernel/contracts/part.js";
import { isDirection } from "../../kernel/moves/read-move.js";
import { movePiece, refuseColumn, shiftPiece, stanceOf } from "./piece.js";
import { shapeOf } from "./shapes.js";
import { makeRoom, MAX_LIFTS, turned } from "./turning.js";

export function readSteer({ by }: Unread): Move<"steer"> | undefined {
  return by === -1 || by === 1 ? { type: "steer", by } : undefined;
}

export function readSpin({ direction }: Unread): Move<"spin"> | undefined {
  return isDirection(direction) ? { type: "spin", direction } : undefined;
}

export const steer: SideMove<Move<"steer">> = {
  read: readSteer,
  play(live, { by }) {
    const held = stanceOf(live);
    if (!held) return "bad-move";
    const reason = refuseColumn(live, held, held, held.col + by);
    if (reason === undefined) shiftPiece(live, by, 0, "steer");
    return reason;
  },
};

export const spin: SideMove<Move<"spin">> = {
  read: readSpin,
  play(live, { direction }) {
    const held = stanceOf(live);
    if (!held) return "bad-move";
    const wanted = turned(shapeOf(live.rules.level), held, direction === "cw" ? 1 : -1);
    const to = makeRoom(live, held, wanted);
    if (!to) return "blocked";
    const lifts = (live.saved.spun?.lifts ?? 0) + Number(to.row < wanted.row);
    if (lifts > MAX_LIFTS) return "blocked";
    movePiece(live, to, "rotate", lifts);
    return undefined;
  },
};
