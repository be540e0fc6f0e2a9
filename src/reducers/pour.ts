import { hasGravity, waitingPlace } from "../board/geometry.js";
import type { Grid, Path } from "../board/grid.js";
import type { Cause } from "../core/events.js";
import type { Cell } from "../core/types.js";

export type Spawn<Piece> = (grid: Grid, cell: number, piece: Piece, cause: Cause, from?: Cell, path?: Path) => void;

/**
 * Fills a gap with a new piece that falls in through `entry`.
 *
 * @param ahead - How many others queue up there before it.
 */
export function pour<Piece>(
  grid: Grid,
  entry: number,
  gap: number,
  ahead: number,
  piece: Piece,
  spawn: Spawn<Piece>,
): void {
  const from = grid.log && hasGravity(grid) ? waitingPlace(grid, entry, ahead + 1) : undefined;
  spawn(grid, gap, piece, "refill", from, from && grid.geometry.bentPath?.(grid, from, entry, gap));
}
