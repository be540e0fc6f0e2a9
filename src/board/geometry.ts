// The one owner of neighbors, axes and "down". Rules ask here, and never work out a cell's place from the grid's memory.
import type { Cell, Terrain } from "../core/types.js";
import type { Grid, Path } from "./grid.js";
import { Key } from "./keys.js";

export type Tiling = Required<Terrain>["tiling"];

/** A step that may depend on whether it starts from an odd cell, as on hexes. `stepBy` takes it. */
export type Way = readonly [fromEven: number, fromOdd: number];

/** A straight line that is neither a row nor a column. */
export type Slant = readonly [forward: Way, back: Way];

/**
 * How the cells of a grid lie to one another. Each number is a step: what to add to a cell's index. A plain board has
 * none of the optional members, so it carries none of their code.
 */
export interface Geometry {
  /**
   * The step whose cells touch but form no straight line: `inRow` on `hex`, `inColumn` on `hexRows`, and 0 on squares.
   * A cell is odd if it has this bit.
   */
  readonly zigzag: number;
  /** To the next cell of a row. */
  readonly inRow: number;
  /** To the next cell of a column, which is down on a plain board. Where there may be terrain, ask `downFrom`. */
  readonly inColumn: number;
  /** To the cells that share an edge, in reading order: from an even cell, and from an odd one. */
  readonly sides: readonly [readonly number[], readonly number[]];
  /** The diagonals of squares, or the slanted lines of hexes. */
  readonly slants: readonly Slant[];

  /** As the board stores it. */
  readonly terrain?: Required<Terrain>;
  readonly downFrom?: (cell: number) => number;
  readonly canPass?: (from: number, to: number) => boolean;
  /** The way from `start` along a fall from one cell to another, if that turns. Its corners are frozen, and shared. */
  readonly bentPath?: (grid: Grid, start: Cell, from: number, to: number) => Path | undefined;
  /** These two stand in for `cellAbove` and `cellsWithin`. Only games ask them, so only a game's grid has them. */
  readonly above?: typeof cellAbove;
  readonly within?: (grid: Grid, center: Cell, across: number, along: number) => number[];
}

/** A slant whose step forward from an even cell, and from an odd one, is given. */
export const slantOf = (even: number, odd: number): Slant => [
  [even, odd],
  [-odd, -even],
];

export function squareGeometry(stride: number): Geometry {
  const sides = [-stride, -1, 1, stride];
  return {
    zigzag: 0,
    inRow: 1,
    inColumn: stride,
    sides: [sides, sides],
    slants: [slantOf(1 + stride, 1 + stride), slantOf(1 - stride, 1 - stride)],
  };
}

/** Whether lines and groups also run along the slants: always on hexes, and on squares where `diagonal` says so. */
export const isSlanted = ({ geometry }: Grid, diagonal: boolean): boolean => diagonal || geometry.zigzag > 0;

/** The next cell along a slant. */
export const stepBy = ({ geometry }: Grid, cell: number, way: Way): number =>
  cell + way[cell & geometry.zigzag ? 1 : 0];

/** The steps to the cells that share an edge with this one, in reading order. */
export const sidesOf = ({ geometry }: Grid, cell: number): readonly number[] =>
  geometry.sides[cell & geometry.zigzag ? 1 : 0];

/** The cells that share an edge with this one, in reading order and without holes. Walls make no difference. */
export function neighborsOf(grid: Grid, cell: number): number[] {
  const neighbors: number[] = [];
  for (const step of sidesOf(grid, cell)) if (grid.isOpen(cell + step)) neighbors.push(cell + step);
  return neighbors;
}

/** As `neighborsOf`, but with `diagonal` also the cells that share only a corner. */
export function cellsAround(grid: Grid, cell: number, diagonal: boolean): number[] {
  return diagonal ? cellsWithin(grid, grid.at(cell), 1, 1).filter((other) => other !== cell) : neighborsOf(grid, cell);
}

/** Whether two cells share an edge, on a board or off it. */
export function areNeighbors(a: Cell, b: Cell, tiling?: Tiling): boolean {
  const across = b.col - a.col;
  const along = b.row - a.row;
  if (Math.abs(across * along) !== 1) return Math.abs(across) + Math.abs(along) === 1;
  // An odd column of `hex` leans toward the next row, and an odd row of `hexRows` toward the next column.
  return tiling === "hex" ? along === (a.col & 1 ? 1 : -1) : tiling === "hexRows" && across === (a.row & 1 ? 1 : -1);
}

/**
 * Whether no wall keeps a piece from going between two cells. They are neighbors, or share a corner, or lie in one row
 * or column. Around a corner, one free way is enough.
 */
export function canPass({ geometry }: Grid, from: number, to: number): boolean {
  return geometry.canPass?.(from, to) ?? true;
}

/** The step that a piece takes when it falls out of a cell. */
export function downFrom({ geometry }: Grid, cell: number): number {
  return geometry.downFrom?.(cell) ?? geometry.inColumn;
}

/** The next cell of the board, going by `step`. */
function nextOpen(grid: Grid, cell: number, step: number, throughHoles: boolean): number | undefined {
  do cell += step;
  while (throughHoles && grid.keys[cell] === Key.Hole);
  return grid.isOpen(cell) ? cell : undefined;
}

/** Whether pieces fall at all. If not, every cell is a floor. */
export const hasGravity = ({ geometry }: Grid): boolean => geometry.terrain?.gravity !== "none";

/** The cell that this one passes its piece to, walls aside. Two that point at each other pass nothing. */
export function cellDownstream(grid: Grid, cell: number, throughHoles = false): number | undefined {
  if (!hasGravity(grid)) return undefined;
  const down = downFrom(grid, cell);
  const next = nextOpen(grid, cell, down, throughHoles);
  return next !== undefined && downFrom(grid, next) !== -down ? next : undefined;
}

/** The cell that a piece falls to from this one. */
export function cellBelow(grid: Grid, cell: number, throughHoles = false): number | undefined {
  const next = cellDownstream(grid, cell, throughHoles);
  return next !== undefined && canPass(grid, cell, next) ? next : undefined;
}

/** The cell that a piece falls from into this one. Of several, the one that feeds it first. */
export function cellAbove(grid: Grid, cell: number, throughHoles = false): number | undefined {
  const { above, inColumn } = grid.geometry;
  return above ? above(grid, cell, throughHoles) : nextOpen(grid, cell, -inColumn, throughHoles);
}

/** The neighbors from which a piece can be moved to this cell, and does not simply fall. */
export function cellsBeside(grid: Grid, cell: number): number[] {
  const inLine = [cellAbove(grid, cell), cellBelow(grid, cell)];
  return neighborsOf(grid, cell).filter((other) => !inLine.includes(other) && canPass(grid, other, cell));
}

/** Where a new piece waits, `distance` cells before the cell that it enters by. */
export function waitingPlace(grid: Grid, entry: number, distance: number): Cell {
  const { col, row } = grid.at(entry);
  const down = downFrom(grid, entry);
  const back = distance * Math.sign(down);
  return Math.abs(down) === grid.geometry.inRow ? { col: col - back, row } : { col, row: row - back };
}

/** Whether a line, in reading order, counts as a row. A slanted one does, unless it is the columns that zigzag. */
export function runsAlongRow({ geometry: { inRow, inColumn, zigzag } }: Grid, line: readonly number[]): boolean {
  const step = line[1]! - line[0]!;
  return zigzag === inColumn ? step === inRow : step !== inColumn;
}

/** The cells of a rectangle, in reading order. If it reaches past the board, some are in the border. */
export function blockCells(
  { geometry: { inRow, inColumn } }: Grid,
  topLeft: number,
  width: number,
  height: number,
): number[] {
  const cells: number[] = [];
  for (let row = 0; row < height; row++) {
    for (let col = 0; col < width; col++) cells.push(topLeft + row * inColumn + col * inRow);
  }
  return cells;
}

/** The cells of a 2×2, clockwise from its top left. */
export function quadCells({ geometry: { inRow, inColumn } }: Grid, topLeft: number): number[] {
  return [topLeft, topLeft + inRow, topLeft + inColumn + inRow, topLeft + inColumn];
}

/**
 * The cells at most `across` columns and `along` rows from a center, in reading order and without holes. That is an
 * area where the two are equal, and a band of rows or columns where one is infinite.
 */
export function cellsWithin(grid: Grid, center: Cell, across: number, along: number): number[] {
  return (grid.geometry.within ?? cellsInRectangle)(grid, center, across, along);
}

/** `cellsWithin` for squares. */
export function cellsInRectangle(grid: Grid, center: Cell, across: number, along: number): number[] {
  const cells: number[] = [];
  for (let row = Math.max(center.row - along, 0); row <= Math.min(center.row + along, grid.height - 1); row++) {
    for (let col = Math.max(center.col - across, 0); col <= Math.min(center.col + across, grid.width - 1); col++) {
      if (grid.isOpen(grid.index(col, row))) cells.push(grid.index(col, row));
    }
  }
  return cells;
}
