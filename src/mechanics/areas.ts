// The shapes that blasts are made of. The engine passes over cells that are holes or off the board.
import { MAX_SIDE } from "../core/board.js";
import type { Cell } from "../core/types.js";

/** The cells at most `across` columns and `down` rows from the center. */
export function around({ col, row }: Cell, across: number, down = across): Cell[] {
  const cells: Cell[] = [];
  for (let r = row - down; r <= row + down; r++)
    for (let c = col - across; c <= col + across; c++) cells.push({ col: c, row: r });
  return cells;
}

/** The rows and the columns within `radius` of the center. */
export function cross(at: Cell, radius: number): Cell[] {
  return [...around(at, MAX_SIDE, radius), ...around(at, radius, MAX_SIDE)];
}
