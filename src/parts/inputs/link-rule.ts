// What makes a list of cells a link. Gestures ask too, of links that are not yet finished.
import type { Rejection } from "../../api/moves.js";
import type { Grid } from "../../board/grid.js";
import { isWild } from "../../board/tiles.js";
import { lastOf } from "../../core/built-ins.js";
import type { Cell } from "../../core/types.js";
import { refuseTrail } from "./trail.js";

export const joins = (grid: Grid, cell: number, color: number): boolean =>
  grid.keys[cell] === color || isWild(grid, cell);

/** The color of the first tile that has one. */
export const firstColorIn = ({ keys }: Grid, cells: readonly number[]): number | undefined =>
  cells.map((cell) => keys[cell]!).find((key) => key >= 0);

const placeOf = (cells: readonly Cell[], { col, row }: Cell): number =>
  cells.findIndex((other) => other.col === col && other.row === row);

/** Whether the last cell returns to an earlier one, other than the one just left. */
export const isLoop = (cells: readonly Cell[]): boolean =>
  cells.length > 3 && placeOf(cells, lastOf(cells)!) < cells.length - 3;

/** Why these cells are no link of `least` tiles. With 0 they need only be the beginning of one, which may be all wild. */
export function refuseLink(
  grid: Grid,
  trail: readonly Cell[],
  least: number,
  diagonal: boolean,
): Rejection | undefined {
  const linked = isLoop(trail) ? trail.slice(0, -1) : trail;
  if (linked.some((at, place) => placeOf(linked, at) < place)) return "bad-move";
  // Nothing moves, so a locked or fixed tile can be linked if it can match.
  const canEnter = (cell: number): boolean => grid.canMove(cell) || grid.keys[cell]! >= 0 || isWild(grid, cell);
  const reason = refuseTrail(grid, trail, diagonal, canEnter);
  if (reason !== undefined) return reason;
  const cells = linked.map((at) => grid.find(at));
  const color = firstColorIn(grid, cells);
  const fits = (cell: number): boolean =>
    color === undefined ? least === 0 && isWild(grid, cell) : joins(grid, cell, color);
  return cells.length >= least && cells.every(fits) ? undefined : "no-match";
}
