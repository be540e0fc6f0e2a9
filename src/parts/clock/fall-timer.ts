// The piece of a real-time game falls by itself.
import type { Timer } from "../../kernel/contracts/timer.js";
import type { Live } from "../../kernel/live/live.js";
import { playBoardMove } from "../../kernel/turn/turn.js";
import { canFall, shiftPiece, stanceOf } from "../falling/piece.js";
import { renewLock } from "./lock.js";
import { fallTicksOf } from "./speeds.js";
import { setClock } from "./state.js";
import { keepingWell } from "./well.js";

export function restartFall(live: Live): void {
  setClock(live, { fallIn: fallTicksOf(live) });
}

export const fallTimer: Timer = {
  order: 1,
  dueIn: ({ clock, isMoving }) => (isMoving ? Infinity : clock!.fallIn),
  wait(saved, ticks) {
    if (!saved.isMoving) setClock({ saved }, { fallIn: saved.clock!.fallIn - ticks });
  },
  ring(live) {
    if (live.saved.clock!.fallIn > 0) return;
    restartFall(live);
    if (canFall(live, stanceOf(live)!)) {
      keepingWell(live, () => shiftPiece(live, 0, 1, "fall"));
      renewLock(live);
    } else playBoardMove(live, { type: "drop" });
  },
};
