import type { Move, Rejection } from "../../api/moves.js";
import { canPass } from "../../board/geometry.js";
import type { Grid } from "../../board/grid.js";
import { isOnBoard } from "../../board/mask.js";
import type { Ring } from "../../board/ring.js";
import type { Input, Unread } from "../../kernel/contracts/input.js";
import type { Part } from "../../kernel/contracts/part.js";
import { plantMove } from "../../kernel/deal/plant.js";
import type { Live } from "../../kernel/live/live.js";
import { isInteger } from "../../kernel/moves/read-move.js";
import { lineRing, shiftLine } from "../../reducers/shift.js";
import { bounce, wouldStand } from "./trial.js";

export function readShift({ type, axis, index, by }: Unread): Move<"shift"> | undefined {
  const isShift = type === "shift" && (axis === "row" || axis === "column") && isInteger(index) && isInteger(by);
  return isShift ? { type, axis, index: index + 0, by: by + 0 } : undefined;
}

/** The open cells of a move's row or column. None if the board has no such line. */
export function cellsShifted(grid: Grid, { axis, index }: Move<"shift">): readonly number[] {
  return index >= 0 && index < (axis === "row" ? grid.height : grid.width) ? lineRing(grid, axis, index, 0).cells : [];
}

/** A line moves if it holds a piece, nothing in it is pinned and no wall divides it. */
function canShift({ grid }: Live, { cells }: Ring): boolean {
  if (grid.isLayered && cells.some((cell) => grid.isPinned(cell))) return false;
  return cells.some((cell) => grid.hasPiece(cell)) && canPass(grid, cells[0]!, cells[cells.length - 1]!);
}

function judge(live: Live, ring: Ring): Rejection | undefined {
  if (!canShift(live, ring)) return "blocked";
  return wouldStand(live, ring.cells, ring.by) ? undefined : "no-match";
}

// Each row and then each column has a slot for every distance that the longest line could go.
const spanOf = ({ width, height }: Grid): number => Math.max(width, height);

function moveAt({ grid }: Live, slot: number): Move<"shift"> {
  const line = Math.floor(slot / spanOf(grid));
  return {
    type: "shift",
    axis: line < grid.height ? "row" : "column",
    index: line < grid.height ? line : line - grid.height,
    by: (slot % spanOf(grid)) + 1,
  };
}

/** The cells of each row, and then of each column. */
function linesOf({ rules: { layout: grid } }: Live): Ring["cells"][] {
  return Array.from({ length: grid.height + grid.width }, (_, line) =>
    line < grid.height ? lineRing(grid, "row", line, 0).cells : lineRing(grid, "column", line - grid.height, 0).cells,
  );
}

/** Nothing for a slot that goes a whole lap or more. */
function lineAt(live: Live, slot: number): Ring | undefined {
  const { grid, rules } = live;
  const span = spanOf(grid);
  const whole = live.own(linesOf)[Math.floor(slot / span)]!;
  const cells = rules.masks.lift ? whole.filter((cell) => grid.isOpen(cell)) : whole;
  const by = (slot % span) + 1;
  return by < cells.length ? { cells, by } : undefined;
}

function isLineOnBoard(grid: Grid, axis: Move<"shift">["axis"], index: number): boolean {
  for (let along = 0; along < spanOf(grid); along++) {
    if (isOnBoard(grid, axis === "row" ? { col: along, row: index } : { col: index, row: along })) return true;
  }
  return false;
}

const shift: Input<Move<"shift">> = {
  traits: {},
  read: readShift,

  refuse(live, { axis, index, by }) {
    const { grid } = live;
    if (!isLineOnBoard(grid, axis, index)) return "off-board";
    const ring = lineRing(grid, axis, index, by);
    if (ring.by === 0 && ring.cells.length > 0) return "bad-move";
    const reason = judge(live, ring);
    if (reason === "no-match") bounce(live, ring, "shift", (_, turn, cause) => shiftLine(grid, axis, turn, cause));
    return reason;
  },

  cellsTaken: ({ rules }, move) => cellsShifted(rules.layout, move),
  make({ grid }, { axis, index, by }) {
    const ring = lineRing(grid, axis, index, by);
    shiftLine(grid, axis, ring, "shift");
    return { landed: ring.cells };
  },

  slots: ({ layout }) => (layout.width + layout.height) * spanOf(layout),
  moveAt,

  isListed(live, slot) {
    const ring = lineAt(live, slot);
    return ring !== undefined && judge(live, ring) === undefined;
  },

  plant: plantMove,
  ringAt(live, slot) {
    const ring = lineAt(live, slot);
    return ring && canShift(live, ring) ? ring : undefined;
  },
};

/** The input `shift`: a row or a column moves along and wraps around. */
export const shiftInput: Part = { name: "shiftInput", isPart: true, inputs: { shift } };
