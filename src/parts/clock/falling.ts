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

/** How long the piece stays above the stack, where it can still be steered anywhere. */
function spareTicks(live: Live): number {
  const { grid, rules, saved } = live;
  const held = stanceOf(live)!;
  const below = held.row + held.pose.height;
  const highest = rules.cells.find((cell) => grid.row(cell) >= below && grid.hasPiece(cell));
  const top = highest === undefined ? grid.height : grid.row(highest);
  let freeRows = 0;
  // A hole or a wall may hold it up sooner.
  while (below + freeRows < top && canFall(live, { ...held, row: held.row + freeRows })) freeRows++;
  const { sweepTicks, lockTicks = Infinity } = rules.level.clock!;
  // A sweep line may clear enough meanwhile to change the speed.
  const fallTicks = fallTicksOf(live, sweepTicks && rules.cells.length);
  // On the last of those rows it may be grounded.
  return saved.clock!.fallIn - 1 + (freeRows && (freeRows - 1) * fallTicks + Math.min(fallTicks, lockTicks));
}

export const fallTimer: Timer = {
  order: 1,
  spareTicks,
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
