// What links and paths share: each is a trail of cells, every one a step from the last.
import { MAX_CELLS, type Rejection } from "../../api/moves.js";
import { isOnBoard } from "../../board/mask.js";
import { areNeighbors, canPass, cellsAround } from "../../board/geometry.js";
import type { Grid } from "../../board/grid.js";
import { movePieces } from "../../board/ring.js";
import { isList } from "../../core/json.js";
import type { Cell } from "../../core/types.js";
import type { Live } from "../../kernel/live/live.js";
import { readCell } from "../../kernel/moves/read-move.js";

/** A clean copy of a list of at least `least` cells. */
export function readCells(value: unknown, least: number): Cell[] | undefined {
  if (!isList(value) || !(value.length >= least && value.length <= MAX_CELLS)) return undefined;
  const cells: Cell[] = [];
  for (let place = 0, { length } = value; place < length; place++) {
    const cell = readCell(value[place]);
    if (!cell) return undefined;
    cells.push(cell);
  }
  return cells;
}

export const cellsOfTrail = ({ grid }: Live, { cells }: { readonly cells: readonly Cell[] }): number[] =>
  cells.map((at) => grid.find(at));

const shareCorner = (a: Cell, b: Cell): boolean => Math.abs(a.col - b.col) === 1 && Math.abs(a.row - b.row) === 1;

/** Why a trail cannot be walked. `canEnter` says whether it may run through a cell. */
export function refuseTrail(
  grid: Grid,
  cells: readonly Cell[],
  diagonal: boolean,
  canEnter: (cell: number) => boolean,
): Rejection | undefined {
  if (!cells.every((at) => isOnBoard(grid, at))) return "off-board";
  let isBlocked = !canEnter(grid.find(cells[0]!));
  for (let place = 1; place < cells.length; place++) {
    const [from, to] = [cells[place - 1]!, cells[place]!];
    if (!areNeighbors(from, to, grid.geometry.terrain?.tiling) && !(diagonal && shareCorner(from, to)))
      return "not-adjacent";
    isBlocked ||= !canEnter(grid.find(to)) || !canPass(grid, grid.find(from), grid.find(to));
  }
  return isBlocked ? "blocked" : undefined;
}

/** For each cell, those that a trail can step to from it. */
export function stepsOn(grid: Grid, diagonal: boolean): readonly (readonly number[])[] {
  return Array.from(grid.keys, (_, cell) =>
    grid.isOpen(cell) ? cellsAround(grid, cell, diagonal).filter((other) => canPass(grid, cell, other)) : [],
  );
}

/** The piece in the first cell trades places with each of the others in turn. */
export function carryPiece(grid: Grid, path: readonly number[]): void {
  for (let place = 1; place < path.length; place++) {
    const [from, to] = [path[place - 1]!, path[place]!];
    grid.log?.nextStep();
    movePieces(grid, [from, to], [to, from], "path");
  }
}
