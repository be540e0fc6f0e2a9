// The piece of a real-time game falls by itself.
import type { ClockState } from "../../api/state.js";
import type { Timer } from "../../kernel/contracts/timer.js";
import type { Live } from "../../kernel/live/live.js";
import { playBoardMove } from "../../kernel/turn/turn.js";
import { canFall, shiftPiece, stanceOf } from "../falling/piece.js";
import { keepingWell } from "./well.js";

export function setClock({ saved }: Pick<Live, "saved">, change: Partial<ClockState>): void {
  saved.clock = { ...saved.clock!, ...change };
}

export function restartFall(live: Live): void {
  setClock(live, { fallIn: live.rules.level.clock!.fallTicks });
}

/** How long the piece stays above the stack, where it can still be steered anywhere. */
function spareTicks(live: Live): number {
  const { grid, rules, saved } = live;
  const { row, pose } = stanceOf(live)!;
  const below = row + pose.height;
  const highest = rules.cells.find((cell) => grid.row(cell) >= below && grid.hasPiece(cell));
  const freeRows = (highest === undefined ? grid.height : grid.row(highest)) - below;
  return saved.clock!.fallIn - 1 + freeRows * rules.level.clock!.fallTicks;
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
    if (canFall(live, stanceOf(live)!)) keepingWell(live, () => shiftPiece(live, 0, 1, "fall"));
    else playBoardMove(live, { type: "drop" });
  },
};
