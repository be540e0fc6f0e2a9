import { bentPath, hasGravity, waitingPlace } from "../board/geometry.js";
import type { Grid } from "../board/grid.js";
import { spawnPlain, spawnTile } from "../board/tiles.js";
import type { Tile } from "../core/types.js";

/**
 * Fills a gap with a new piece that falls in through `entry`.
 *
 * @param ahead - How many others queue up there before it.
 * @param piece - The color of a plain piece, or any other tile.
 */
export function pour(grid: Grid, entry: number, gap: number, ahead: number, piece: number | Omit<Tile, "id">): void {
  const from = grid.log && hasGravity(grid) ? waitingPlace(grid, entry, ahead + 1) : undefined;
  const path = from && bentPath(grid, from, entry, gap);
  if (typeof piece === "number") spawnPlain(grid, gap, piece, "refill", from, path);
  else spawnTile(grid, gap, "piece", piece, "refill", from, path);
}
