// The piece that the player holds: where it is, where it fits, and how it gets there.
import type { Rejection } from "../../api/moves.js";
import { canPass, cellsWithin } from "../../board/geometry.js";
import type { Grid } from "../../board/grid.js";
import { movePieces } from "../../board/ring.js";
import type { Cause } from "../../core/events.js";
import { NONE } from "../../core/none.js";
import type { Live } from "../../kernel/live/live.js";
import { bond } from "./bonds.js";
import { firstVisibleRow, shapeOf, stanceIn, type Pose, type Stance } from "./shapes.js";

export const stanceOf = ({ rules, saved }: Pick<Live, "rules" | "saved">): Stance | undefined =>
  stanceIn(shapeOf(rules.level), saved);

export function cellsOf(grid: Grid, { col, row, pose }: Stance): number[] {
  return pose.tiles.map((tile) => grid.find({ col: col + tile.col, row: row + tile.row }));
}

export function pieceCells(live: Pick<Live, "grid" | "rules" | "saved">): readonly number[] {
  const held = stanceOf(live);
  return held ? cellsOf(live.grid, held) : NONE;
}

/** The cells of the rows in which a piece waits, without holes. */
export function entryCells({ grid, rules }: Live): number[] {
  return cellsWithin(grid, { col: 0, row: 0 }, Infinity, shapeOf(rules.level).entryRows - 1);
}

function covers({ col: left, row: top, pose }: Stance, col: number, row: number): boolean {
  return col >= left && col < left + pose.width && row >= top && row < top + pose.height;
}

function isVacant(grid: Grid, held: Stance | undefined, col: number, row: number): boolean {
  return grid.isFree(grid.index(col, row)) || (held !== undefined && covers(held, col, row));
}

/**
 * Whether a pose fits at `left` and `top`, and in `more` further columns to the right, once the `held` piece makes way.
 */
export function fits(
  { grid, rules }: Live,
  held: Stance | undefined,
  pose: Pose,
  left: number,
  top: number,
  more = 0,
): boolean {
  const { level } = rules;
  // A stack that reaches the top hidden row closes the entry above it.
  const gate = level.hiddenRows ? shapeOf(level).entryRows : -1;
  for (let col = left; col < left + pose.width + more; col++) {
    if (top < gate && !isVacant(grid, held, col, gate)) return false;
    for (let row = top; row < top + pose.height; row++) if (!isVacant(grid, held, col, row)) return false;
  }
  return true;
}

/** Whether a wall stands in the way of any tile, between two stances that are in line or a turn apart. */
export function isWalled(grid: Grid, from: Stance, to: Stance): boolean {
  if (!grid.geometry.canPass) return false;
  const ends = cellsOf(grid, to);
  return cellsOf(grid, from).some((cell, place) => cell !== ends[place] && !canPass(grid, cell, ends[place]!));
}

/** In a well with hidden rows, whether the stack has filled the first visible cell of the entry column. */
export function isToppedOut({ grid, rules: { level } }: Live, held: Stance | undefined): boolean {
  if (!level.hiddenRows) return false;
  return !isVacant(grid, held, shapeOf(level).entryColumn(grid.width), firstVisibleRow(level));
}

/** Why the held piece, once it is at `from`, cannot be steered to a column. */
export function refuseColumn(live: Live, held: Stance, from: Stance, col: number): Rejection | undefined {
  if (col < 0 || col > live.grid.width - from.pose.width) return "off-board";
  const steps = Math.abs(col - from.col);
  if (steps > 0 && !fits(live, held, from.pose, Math.min(col, from.col + 1), from.row, steps - 1)) return "blocked";
  return live.grid.geometry.canPass && isWalled(live.grid, from, { ...from, col }) ? "blocked" : undefined;
}

export function canFall(live: Live, held: Stance): boolean {
  const row = held.row + 1;
  return fits(live, held, held.pose, held.col, row) && !isWalled(live.grid, held, { ...held, row });
}

/** Moves the held piece in one step. */
export function movePiece(live: Live, to: Stance, cause: Cause, lifts = live.saved.spun?.lifts ?? 0): void {
  const { grid, saved } = live;
  const shape = shapeOf(live.rules.level);
  const cells = cellsOf(grid, to);
  const turns = shape.turnsInPlace ? 0 : to.turns;
  grid.log?.nextStep();
  movePieces(grid, pieceCells(live), cells, cause);
  saved.piece = { col: to.col, row: to.row };
  saved.spun = turns + lifts > 0 ? { turns, lifts } : undefined;
  if (shape.isBonded) bond(grid, cells, cause);
}

export function shiftPiece(live: Live, across: number, down: number, cause: Cause): void {
  const { col, row, turns, pose } = stanceOf(live)!;
  movePiece(live, { col: col + across, row: row + down, turns, pose }, cause);
}
