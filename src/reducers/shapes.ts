// The match rule: lines, groups and squares on a grid.
import type { Grid, Region } from "../core/grid.js";
import type { Match, MatchRule } from "../core/types.js";
import { flood, groupOf } from "./flood-select.js";

/** A match rule with 0 for a shape that does not count. */
export type Shapes = Required<MatchRule>;

export interface GridMatch {
  readonly shape: Match["shape"];
  readonly color: number;
  /** In reading order. */
  readonly cells: readonly number[];
}

export const shapesOf = ({ line = 0, group = 0, square = 0 }: MatchRule): Shapes => ({ line, group, square });

export function toMatch(grid: Grid, { shape, color, cells }: GridMatch): Match {
  return { shape, color, cells: cells.map((cell) => grid.at(cell)) };
}

/** How many cells in a row beyond this one have `color`, going by `step`. */
function reach(keys: Int8Array, cell: number, step: number, color: number): number {
  let count = 0;
  while (keys[(cell += step)] === color) count++;
  return count;
}

function isSquare({ keys, stride }: Grid, topLeft: number, side: number, color: number): boolean {
  for (let row = 0; row < side; row++) {
    for (let col = 0; col < side; col++) if (keys[topLeft + row * stride + col] !== color) return false;
  }
  return true;
}

/** Whether a cell is part of any match. */
export function isMatched(grid: Grid, { line, group, square }: Shapes, cell: number): boolean {
  const { keys, stride } = grid;
  const color = keys[cell]!;
  if (color < 0) return false;
  const left = reach(keys, cell, -1, color);
  const across = left + reach(keys, cell, 1, color) + 1;
  const up = reach(keys, cell, -stride, color);
  const down = up + reach(keys, cell, stride, color) + 1;
  if (line > 0 && (across >= line || down >= line)) return true;
  if (square > 0 && across >= square && down >= square) {
    for (let row = Math.min(up, square - 1); row >= 0; row--) {
      for (let col = Math.min(left, square - 1); col >= 0; col--) {
        if (isSquare(grid, cell - row * stride - col, square, color)) return true;
      }
    }
  }
  return group > 0 && across + down > 2 && flood(grid, cell, group, 0) >= group;
}

/** Adds the runs that touch the cells from `first` to `last` of one row or column. */
function addRuns(keys: Int8Array, first: number, last: number, step: number, least: number, found: GridMatch[]): void {
  let cell = keys[first]! < 0 ? first : first - step * reach(keys, first, -step, keys[first]!);
  const span = step * (least - 1);
  while (cell <= last) {
    // Every run that starts within `span` of here would take in both of these cells.
    if (keys[cell + span] !== keys[cell + span - step]) {
      cell += span;
      continue;
    }
    const color = keys[cell]!;
    const length = color < 0 ? 1 : reach(keys, cell, step, color) + 1;
    if (length >= least) {
      const cells = new Array<number>(length);
      for (let place = 0; place < length; place++) cells[place] = cell + place * step;
      found.push({ shape: "line", color, cells });
    }
    cell += length * step;
  }
}

function addLines(grid: Grid, { left, right, top, bottom }: Region, least: number, found: GridMatch[]): void {
  const { keys, stride } = grid;
  for (let row = top; row <= bottom; row++)
    addRuns(keys, grid.index(left, row), grid.index(right, row), 1, least, found);
  for (let col = left; col <= right; col++)
    addRuns(keys, grid.index(col, top), grid.index(col, bottom), stride, least, found);
}

function addGroups(grid: Grid, { left, right, top, bottom }: Region, least: number, found: GridMatch[]): void {
  const { keys, marks, stride } = grid;
  const groups: GridMatch[] = [];
  for (let row = top; row <= bottom; row++) {
    for (let cell = grid.index(left, row), last = cell + right - left; cell <= last; cell++) {
      const color = keys[cell]!;
      if (color < 0 || marks[cell]) continue;
      if (
        keys[cell + 1] !== color &&
        keys[cell + stride] !== color &&
        keys[cell - 1] !== color &&
        keys[cell - stride] !== color
      )
        continue;
      const cells = groupOf(grid, cell);
      for (const member of cells) marks[member] = 1;
      groups.push({ shape: "group", color, cells });
    }
  }
  // A group may be met in its middle, and the order must not depend on the region.
  groups.sort((a, b) => a.cells[0]! - b.cells[0]!);
  for (const group of groups) {
    for (const member of group.cells) marks[member] = 0;
    if (group.cells.length >= least) found.push(group);
  }
}

function addSquares(grid: Grid, { left, right, top, bottom }: Region, side: number, found: GridMatch[]): void {
  const { keys, stride } = grid;
  for (let row = Math.max(top - side + 1, 0); row <= bottom; row++) {
    for (
      let cell = grid.index(Math.max(left - side + 1, 0), row), last = grid.index(right, row);
      cell <= last;
      cell++
    ) {
      const color = keys[cell]!;
      if (color < 0 || !isSquare(grid, cell, side, color)) continue;
      const cells: number[] = [];
      for (let place = 0; place < side * side; place++)
        cells.push(cell + Math.floor(place / side) * stride + (place % side));
      found.push({ shape: "square", color, cells });
    }
  }
}

/** The matches that have a cell in the region: rows, then columns, then groups, then squares. */
export function matchesIn(grid: Grid, { line, group, square }: Shapes, region: Region): GridMatch[] {
  const found: GridMatch[] = [];
  if (line > 0) addLines(grid, region, line, found);
  if (group > 0) addGroups(grid, region, group, found);
  if (square > 0) addSquares(grid, region, square, found);
  return found;
}

export function allMatches(grid: Grid, shapes: Shapes): GridMatch[] {
  return matchesIn(grid, shapes, { left: 0, right: grid.width - 1, top: 0, bottom: grid.height - 1 });
}
