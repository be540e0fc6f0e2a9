// The match rule: lines, groups and squares on a grid.
import { blockCells, isSlanted } from "../board/geometry.js";
import type { Grid, Region } from "../board/grid.js";
import type { Match, MatchRule } from "../core/types.js";
import { flood, groupOf } from "./flood-select.js";
import { listRun, slantedRuns } from "./slanted-lines.js";

/** A match rule with 0 for a shape that does not count. */
export interface Shapes extends Required<MatchRule> {
  /** These stand in for `matchesIn` and `isMatched`, in a rule that wraps another. With a `test`, no sieve may be used. */
  readonly find?: (grid: Grid, region: Region) => GridMatch[];
  readonly test?: (grid: Grid, cell: number) => boolean;
  /** The same two, which stand in only on a grid that may have wild tiles. */
  readonly wild?: Required<Pick<Shapes, "find" | "test">>;
  /** The sets of cells that mechanics let match, which `find` and `test` then know too. */
  readonly patterns?: readonly (readonly number[])[];
  /** What a deal or a shuffle must not leave on the board, where that is more than the matches. */
  readonly avoided?: Shapes;
}

export interface GridMatch {
  readonly shape: Match["shape"];
  readonly color: number;
  /** In reading order. */
  readonly cells: readonly number[];
  /** The lines that it was merged from. */
  readonly lines?: readonly GridMatch[];
  /** If it is that of a loop, the cells within. */
  readonly inside?: readonly number[];
}

export const shapesOf = ({ line = 0, group = 0, square = 0, diagonal = false, merge = false }: MatchRule): Shapes => ({
  line,
  group,
  square,
  diagonal,
  merge,
  find: undefined,
  test: undefined,
  wild: undefined,
  patterns: undefined,
  avoided: undefined,
});

/** A rule with some fields changed. Spreading would give each result a layout of its own, and slow every match. */
export const shapesWith = (shapes: Shapes, changes: Partial<Shapes>): Shapes =>
  Object.assign(shapesOf({}), shapes, changes);

export function toMatch(grid: Grid, { shape, color, cells }: GridMatch): Match {
  return { shape, color, cells: cells.map((cell) => grid.at(cell)) };
}

/** How many cells in a row beyond this one have `color`, going by `step`. */
function reach(keys: Int8Array, cell: number, step: number, color: number): number {
  let count = 0;
  while (keys[(cell += step)] === color) count++;
  return count;
}

/** One test that is seldom true, where the processor would often guess wrong at the first of two. */
function bothHave(keys: Int8Array, a: number, b: number, color: number): boolean {
  return ((keys[a]! ^ color) | (keys[b]! ^ color)) === 0;
}

function isSquare({ keys, geometry }: Grid, topLeft: number, side: number, color: number): boolean {
  const { inRow, inColumn } = geometry;
  for (let row = 0; row < side; row++) {
    for (let col = 0; col < side; col++) if (keys[topLeft + row * inColumn + col * inRow] !== color) return false;
  }
  return true;
}

/** Whether a square holds a cell, whose color goes on for `left` cells on that side and `up` above. */
function isInSquare(grid: Grid, cell: number, side: number, left: number, up: number): boolean {
  const { inRow, inColumn } = grid.geometry;
  for (let row = Math.min(up, side - 1); row >= 0; row--) {
    for (let col = Math.min(left, side - 1); col >= 0; col--) {
      if (isSquare(grid, cell - row * inColumn - col * inRow, side, grid.keys[cell]!)) return true;
    }
  }
  return false;
}

const isInSlant = (grid: Grid, cell: number, least: number): boolean =>
  grid.geometry.slants.some((slant) => listRun(grid, cell, slant) >= least);

/** Whether a cell is part of any match. The rarer shapes are tested apart, which keeps this small enough to be inlined. */
export function isMatched(grid: Grid, { line, group, square, diagonal, test, wild }: Shapes, cell: number): boolean {
  if (test) return test(grid, cell);
  if (grid.hasWilds && wild) return wild.test(grid, cell);
  const { keys } = grid;
  const { inRow, inColumn, zigzag } = grid.geometry;
  const slanted = isSlanted(grid, diagonal);
  const color = keys[cell]!;
  if (color < 0) return false;
  const left = reach(keys, cell, -inRow, color);
  const across = left + reach(keys, cell, inRow, color) + 1;
  if (line > 0 && across >= line && zigzag !== inRow) return true;
  const up = reach(keys, cell, -inColumn, color);
  const down = up + reach(keys, cell, inColumn, color) + 1;
  if (line > 0 && ((down >= line && zigzag !== inColumn) || (slanted && isInSlant(grid, cell, line)))) return true;
  if (square > 0 && across >= square && down >= square && isInSquare(grid, cell, square, left, up)) return true;
  return group > 0 && (slanted || across + down > 2) && flood(grid, cell, group, 0, diagonal) >= group;
}

/** Adds the runs that touch the cells from `first` to `last` of one row or column. */
function addRuns(keys: Int8Array, first: number, last: number, step: number, least: number, found: GridMatch[]): void {
  let cell = keys[first]! < 0 ? first : first - step * reach(keys, first, -step, keys[first]!);
  const span = step * (least - 1);
  while (cell <= last) {
    const color = keys[cell]!;
    const length =
      bothHave(keys, cell + step, cell + span, color) && color >= 0 ? reach(keys, cell, step, color) + 1 : 1;
    if (length >= least) {
      const cells = new Array<number>(length);
      for (let place = 0; place < length; place++) cells[place] = cell + place * step;
      found.push({ shape: "line", color, cells });
    }
    cell += length * step;
  }
}

function addLines(grid: Grid, region: Region, { line: least, diagonal }: Shapes, found: GridMatch[]): void {
  const { keys } = grid;
  const { left, right, top, bottom } = region;
  const { inRow, inColumn, zigzag } = grid.geometry;
  for (let row = top; row <= bottom && zigzag !== inRow; row++)
    addRuns(keys, grid.index(left, row), grid.index(right, row), inRow, least, found);
  for (let col = left; col <= right && zigzag !== inColumn; col++)
    addRuns(keys, grid.index(col, top), grid.index(col, bottom), inColumn, least, found);
  if (!isSlanted(grid, diagonal)) return;
  for (const slant of grid.geometry.slants) {
    for (const cells of slantedRuns(grid, region, slant, least))
      found.push({ shape: "line", color: keys[cells[0]!]!, cells });
  }
}

function addGroups(
  grid: Grid,
  { left, right, top, bottom }: Region,
  { group: least, diagonal }: Shapes,
  found: GridMatch[],
): void {
  const slanted = isSlanted(grid, diagonal);
  const { keys, marks } = grid;
  const { inRow, inColumn } = grid.geometry;
  const groups: GridMatch[] = [];
  for (let row = top; row <= bottom; row++) {
    for (let cell = grid.index(left, row), last = cell + right - left; cell <= last; cell++) {
      const color = keys[cell]!;
      if (color < 0 || marks[cell]) continue;
      if (
        !slanted &&
        keys[cell + inRow] !== color &&
        keys[cell + inColumn] !== color &&
        keys[cell - inRow] !== color &&
        keys[cell - inColumn] !== color
      )
        continue;
      const cells = groupOf(grid, cell, diagonal);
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
  const { keys } = grid;
  const { inRow, inColumn } = grid.geometry;
  for (let row = Math.max(top - side + 1, 0); row <= bottom; row++) {
    for (
      let cell = grid.index(Math.max(left - side + 1, 0), row), last = grid.index(right, row);
      cell <= last;
      cell++
    ) {
      const color = keys[cell]!;
      if (!bothHave(keys, cell + inRow, cell + inColumn, color) || color < 0 || !isSquare(grid, cell, side, color))
        continue;
      found.push({ shape: "square", color, cells: blockCells(grid, cell, side, side) });
    }
  }
}

/** The matches that have a cell in the region: rows, then columns, then slanted lines, then groups, then squares. */
export function matchesIn(grid: Grid, shapes: Shapes, region: Region): GridMatch[] {
  const { line, group, square, find } = shapes;
  if (find) return find(grid, region);
  if (grid.hasWilds && shapes.wild) return shapes.wild.find(grid, region);
  const found: GridMatch[] = [];
  if (line > 0) addLines(grid, region, shapes, found);
  if (group > 0) addGroups(grid, region, shapes, found);
  if (square > 0) addSquares(grid, region, square, found);
  return found;
}

export function allMatches(grid: Grid, shapes: Shapes): GridMatch[] {
  return matchesIn(grid, shapes, { left: 0, right: grid.width - 1, top: 0, bottom: grid.height - 1 });
}
