// What every reducer shares: the way from a board to a grid and back, and the checks of cells.
import { checkCell, contains, formatCell } from "../board/board.js";
import { keepWhole } from "../board/footprint.js";
import type { Grid } from "../board/grid.js";
import { destinations, type Ring } from "../board/ring.js";
import { toBoard, toGrid } from "../board/transfer.js";
import { TilefallError } from "../core/errors.js";
import { EventLog, type GameEvent } from "../core/events.js";
import type { Board, Cell } from "../core/types.js";

/** What a reducer returns: the new board, and the events that lead to it. */
export interface Reduction {
  readonly board: Board;
  readonly events: readonly GameEvent[];
}

export function reduce(board: Board, rule: (grid: Grid) => void): Reduction {
  const grid = toGrid(board);
  const log = (grid.log = new EventLog());
  rule(grid);
  return { board: toBoard(grid), events: log.events };
}

function refuseCell(name: string, at: Cell, flaw: string): never {
  throw new TilefallError("bad-argument", `${name} (${formatCell(at)}) is ${flaw}`);
}

/** The index of an argument that must be a cell of the board. */
export function cellOn(grid: Grid, name: string, at: Cell): number {
  if (contains(grid, checkCell(name, at))) return grid.find(at);
  return refuseCell(name, at, `off the ${grid.width}×${grid.height} board`);
}

/** Throws if the board is one of hexes, on which `what` has no meaning. */
export function needSquares({ geometry }: Grid, what: string): void {
  if (geometry.zigzag)
    throw new TilefallError("bad-argument", `${what} has no meaning with tiling "${geometry.terrain!.tiling}"`);
}

/** As `cellOn`, where a hole will not do either. */
export function openCell(grid: Grid, name: string, at: Cell): number {
  const cell = cellOn(grid, name, at);
  return grid.isOpen(cell) ? cell : refuseCell(name, at, "a hole");
}

/** Returns a ring, and throws if turning it would tear a big tile apart. */
export function wholeRing(grid: Grid, ring: Ring): Ring {
  keepWhole(grid, ring.cells, destinations(ring));
  return ring;
}
