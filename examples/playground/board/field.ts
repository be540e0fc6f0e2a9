import { isHole, type Board, type Cell, type FullLevel, type Portal } from "tilefall";
import type { Skin } from "../art/pen.js";
import { skinOf } from "../art/sprites.js";

/** What stays the same while a level is played. */
export interface Field {
  readonly width: number;
  readonly height: number;
  /** Every cell that is not a hole. */
  readonly cells: readonly Cell[];
  readonly portals: readonly Portal[];
  /** The rows at the top in which a piece waits. */
  readonly entryRows: number;
  readonly skin: Skin;
}

export const sameCell = (a: Cell, b: Cell): boolean => a.col === b.col && a.row === b.row;

export const rectangle = (width: number, height: number, { col, row }: Cell = { col: 0, row: 0 }): Cell[] =>
  Array.from({ length: width * height }, (_, at) => ({ col: col + (at % width), row: row + Math.floor(at / width) }));

export function fieldOf(level: FullLevel, board: Board): Field {
  const { width, height } = board;
  return {
    width,
    height,
    cells: rectangle(width, height).filter((cell) => !isHole(board, cell)),
    portals: level.portals,
    entryRows: level.input === "drop" ? 2 : 0,
    skin: skinOf(level),
  };
}
