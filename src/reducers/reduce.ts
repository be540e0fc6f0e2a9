// What every reducer shares: the way from a board to a grid and back, and the checks of cells.
import { checkCell, contains, formatCell } from "../core/board.js";
import { badArgument, TilefallError } from "../core/errors.js";
import { EventLog, type GameEvent } from "../core/events.js";
import type { Grid } from "../core/grid.js";
import { isRecord } from "../core/json.js";
import { toBoard, toGrid } from "../core/transfer.js";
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

export function checkOptions<T>(name: string, options: T): T {
  return isRecord(options) ? options : badArgument(name, "an object", options);
}

/** The index of an argument that must be a cell of the board. */
export function cellOn(grid: Grid, name: string, at: Cell): number {
  if (contains(grid, checkCell(name, at))) return grid.find(at);
  throw new TilefallError("bad-argument", `${name} (${formatCell(at)}) is off the ${grid.width}×${grid.height} board`);
}

/** As `cellOn`, where a hole will not do either. */
export function openCell(grid: Grid, name: string, at: Cell): number {
  const cell = cellOn(grid, name, at);
  if (grid.isOpen(cell)) return cell;
  throw new TilefallError("bad-argument", `${name} (${formatCell(at)}) is a hole, which holds no tile`);
}
