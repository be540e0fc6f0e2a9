import type { Ring } from "../../core/ring.js";
import { lineRing, shiftLine } from "../../reducers/shift.js";
import type { Live } from "../live.js";
import type { Move } from "../moves.js";
import type { Input } from "./input.js";
import { bounce, stands } from "./turning.js";

/** A line moves if nothing in it is pinned and it holds a piece. */
function canShift({ grid }: Live, { cells }: Ring): boolean {
  return cells.some((cell) => grid.hasPiece(cell)) && !cells.some((cell) => grid.isPinned(cell));
}

// Each row and then each column has a slot for every distance that the longest line could go.
const spanOf = ({ grid }: Live): number => Math.max(grid.width, grid.height);

function moveAt(live: Live, slot: number): Move<"shift"> {
  const { height } = live.grid;
  const line = Math.floor(slot / spanOf(live));
  return {
    type: "shift",
    axis: line < height ? "row" : "column",
    index: line < height ? line : line - height,
    by: (slot % spanOf(live)) + 1,
  };
}

function ringAt(live: Live, slot: number): Ring | undefined {
  const { axis, index, by } = moveAt(live, slot);
  const ring = lineRing(live.grid, axis, index, by);
  return by < ring.cells.length && canShift(live, ring) ? ring : undefined;
}

export const shift: Input<Move<"shift">> = {
  slots: (live) => (live.grid.width + live.grid.height) * spanOf(live),
  isLegal: (live, slot) => stands(live, ringAt(live, slot)),
  moveAt,

  refuse(live, { axis, index, by }) {
    const { grid } = live;
    if (index < 0 || index >= (axis === "row" ? grid.height : grid.width)) return "off-board";
    const ring = lineRing(grid, axis, index, by);
    if (ring.by === 0 && ring.cells.length > 0) return "bad-move";
    if (!canShift(live, ring)) return "blocked";
    return stands(live, ring)
      ? undefined
      : bounce(live, ring, "shift", (_, turn, cause) => shiftLine(grid, axis, turn, cause));
  },

  make(live, { axis, index, by }) {
    const ring = lineRing(live.grid, axis, index, by);
    shiftLine(live.grid, axis, ring, "shift");
    live.landed = ring.cells;
  },

  ringAt,
};
