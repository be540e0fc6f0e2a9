import { movePieces } from "../../board/ring.js";
import type { LiveBoard } from "../../kernel/live/live-board.js";

/** Swaps two pieces as a player does, so that special pieces combine. Returns where they have landed. */
export function swapPieces(live: LiveBoard, from: number, to: number): readonly number[] {
  const landed = [to, from];
  movePieces(live.grid, [from, to], landed, "swap");
  if (live.grid.isLayered) live.rules.firing.afterSwap(live, from, to);
  return landed;
}
