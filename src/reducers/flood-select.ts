import { isSlanted, stepBy } from "../board/geometry.js";
import type { Grid } from "../board/grid.js";
import { Key } from "../board/keys.js";
import { toGrid } from "../board/transfer.js";

import type { Board, Cell } from "../core/types.js";
import { cellOn } from "./reduce.js";

/**
 * Lists the group of a colored cell in `grid.stack` and returns its size. It may stop once it has `enough` cells. If
 * it meets a cell before `first` in reading order, it gives up and returns 0.
 */
export function flood(grid: Grid, start: number, enough: number, first: number, diagonal = false): number {
  const { keys, stack } = grid;
  const { inRow, inColumn, slants } = grid.geometry;
  const slanted = isSlanted(grid, diagonal);
  const color = keys[start]!;
  let size = 1;
  let next = 0;
  // A cell that has been reached is hidden until the end, which saves keeping a second array of marks.
  keys[(stack[0] = start)] = Key.Border;
  for (; next < size && size < enough; next++) {
    const cell = stack[next]!;
    if (cell < first) break;
    if (keys[cell - inColumn] === color) keys[(stack[size++] = cell - inColumn)] = Key.Border;
    if (keys[cell - inRow] === color) keys[(stack[size++] = cell - inRow)] = Key.Border;
    if (keys[cell + inRow] === color) keys[(stack[size++] = cell + inRow)] = Key.Border;
    if (keys[cell + inColumn] === color) keys[(stack[size++] = cell + inColumn)] = Key.Border;
    if (!slanted) continue;
    for (const slant of slants) {
      for (const way of slant) {
        const other = stepBy(grid, cell, way);
        if (keys[other] === color) keys[(stack[size++] = other)] = Key.Border;
      }
    }
  }
  for (let index = 0; index < size; index++) keys[stack[index]!] = color;
  return next < size && size < enough ? 0 : size;
}

/** The first `size` cells of `grid.stack`, in reading order. */
export function stackedCells({ stack }: Grid, size: number): number[] {
  if (size > 32) return Array.from(stack.subarray(0, size).sort());
  // Most lists are short, and for those an insertion sort is several times faster than the built-in one.
  const cells = new Array<number>(size);
  for (let count = 0; count < size; count++) {
    const member = stack[count]!;
    let place = count;
    for (; place > 0 && cells[place - 1]! > member; place--) cells[place] = cells[place - 1]!;
    cells[place] = member;
  }
  return cells;
}

/** The whole group of a colored cell, in reading order. */
export function groupOf(grid: Grid, cell: number, diagonal = false): number[] {
  return stackedCells(grid, flood(grid, cell, grid.keys.length, 0, diagonal));
}

/**
 * The cells of the same color that are joined to this one by edges, in reading order. None where there is no colored
 * tile.
 *
 * @example
 * ```ts
 * floodSelect(parseBoard("AAB/BAB"), { col: 0, row: 0 }).length; // 3
 * ```
 */
export function floodSelect(board: Board, cell: Cell): Cell[] {
  const grid = toGrid(board);
  const start = cellOn(grid, "cell", cell);
  return grid.keys[start]! < 0 ? [] : groupOf(grid, start).map((member) => grid.at(member));
}
