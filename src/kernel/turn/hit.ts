// What a hit does to a plain piece. The part `layers` adds what it does to other tiles.
import { removePiece } from "../../board/tiles.js";
import type { Cause } from "../../core/events.js";
import type { LiveBoard } from "../live/live-board.js";

export function countCleared({ wave, driver: { heat } }: LiveBoard, cell: number): void {
  wave.cleared++;
  if (heat) heat[cell]!++;
}

/** Returns whether there was a piece to take the hit. */
export function hitPlain(live: LiveBoard, cell: number, cause: Cause): boolean {
  if (!live.grid.hasPiece(cell)) return false;
  removePiece(live.grid, cell, cause);
  countCleared(live, cell);
  return true;
}
