// The shape of a piece, which is kept as the text of a small board, and where it fits.
import type { Grid } from "../../board/grid.js";
import { spawnPlain } from "../../board/tiles.js";
import type { Cell } from "../../core/types.js";
import type { Live } from "../../kernel/live/live.js";
import { colorOfPiece } from "../pieces/hand.js";

export interface Shape {
  /** The size of the box around its cells. */
  readonly width: number;
  readonly height: number;
  /** In reading order, from the top left of the box. */
  readonly cells: readonly Cell[];
  readonly color: number;
}

/** Reads a piece such as `"AA/A."`. */
export function parseShape(piece: string): Shape {
  const rows = piece.split("/");
  const cells = rows.flatMap((signs, row) =>
    Array.from(signs).flatMap((sign, col) => (sign === "." ? [] : { col, row })),
  );
  return { width: rows[0]!.length, height: rows.length, cells, color: colorOfPiece(piece) };
}

const knownShapes = (): Map<string, Shape> => new Map();

/** As `shapeOf`, for a game that asks of the same few pieces in every cell. */
export function shapeIn(live: Live, piece: string): Shape {
  const known = live.own(knownShapes);
  if (!known.has(piece)) known.set(piece, parseShape(piece));
  return known.get(piece)!;
}

const cellUnder = (grid: Grid, { col, row }: Cell, at: Cell): number =>
  grid.find({ col: at.col + col, row: at.row + row });

/** The cells that a shape covers with the top left of its box at `at`. Those off the board are in the border. */
export const cellsUnder = (grid: Grid, { cells }: Shape, at: Cell): number[] =>
  cells.map((part) => cellUnder(grid, part, at));

export const fits = (grid: Grid, { cells }: Shape, at: Cell): boolean =>
  cells.every((part) => grid.isFree(cellUnder(grid, part, at)));

/** Adds the tiles of a shape that fits, and returns their cells. */
export function putDown(grid: Grid, shape: Shape, at: Cell): number[] {
  const cells = cellsUnder(grid, shape, at);
  for (const cell of cells) spawnPlain(grid, cell, shape.color, "place");
  return cells;
}

/** The top left of a shape's box, by its number in reading order. It may be a hole, if the shape has no cell there. */
export const placeOfSlot = ({ width, height }: Grid, slot: number): Cell => ({
  col: slot % width,
  row: Math.floor(slot / width) % height,
});
