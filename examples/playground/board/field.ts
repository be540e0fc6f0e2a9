import { isHole, terrainOf, type Board, type Cell, type FullLevel, type Portal, type Terrain } from "tilefall";
import type { ViewBox } from "tilefall/timeline";
import { hasFloors, skinOf } from "../art/level-looks.js";
import type { Skin } from "../art/pen.js";
import { entryRowsOf } from "./well.js";

/** What stays the same while a level is played. */
export interface Field extends Terrain, Pick<FullLevel, "kinds" | "inlets"> {
  /** In cells. */
  readonly width: number;
  readonly height: number;
  /** Every cell that is not a hole. */
  readonly cells: readonly Cell[];
  readonly portals: readonly Portal[];
  /** The rows at the top in which a piece waits, and the hidden ones under them. */
  readonly entryRows: number;
  readonly skin: Skin;
  readonly hasFloors: boolean;
  /** The side of the boxes that clear when they are full. */
  readonly box: number | undefined;
  /** Where the player's hand is shown, under the board. */
  readonly tray: ViewBox | null;
}

export const sameCell = (a: Cell, b: Cell): boolean => a.col === b.col && a.row === b.row;

/** People count from 1. */
export const cellName = ({ col, row }: Cell): string => `column ${col + 1}, row ${row + 1}`;

export const rectangle = (width: number, height: number, { col, row }: Cell = { col: 0, row: 0 }): Cell[] =>
  Array.from({ length: width * height }, (_, at) => ({ col: col + (at % width), row: row + Math.floor(at / width) }));

export function fieldOf(level: FullLevel, board: Board, tray: ViewBox | null = null): Field {
  const { width, height } = board;
  return {
    ...terrainOf(board),
    width,
    height,
    cells: rectangle(width, height).filter((cell) => !isHole(board, cell)),
    portals: level.portals,
    kinds: level.kinds,
    inlets: level.inlets,
    entryRows: entryRowsOf(level),
    skin: skinOf(level),
    hasFloors: hasFloors(level),
    box: level.match.box,
    tray,
  };
}
