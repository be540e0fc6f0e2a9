import { contains } from "../../core/board.js";
import { turnRing, type Ring } from "../../core/ring.js";
import { quadRing } from "../../reducers/rotate-quad.js";
import type { Live } from "../live.js";
import type { Move } from "../moves.js";
import type { Input } from "./input.js";
import { bounce, stands } from "./turning.js";

const canTurn = ({ grid }: Live, { cells }: Ring): boolean => cells.every((cell) => grid.canMove(cell));

// Each cell has two slots: the quad that it is the top left of, turned either way.
function ringAt(live: Live, slot: number): Ring | undefined {
  const ring = quadRing(live.grid, live.rules.cells[slot >> 1]!, slot & 1 ? "ccw" : "cw");
  return canTurn(live, ring) ? ring : undefined;
}

export const rotate: Input<Move<"rotate">> = {
  slots: ({ rules }) => 2 * rules.cells.length,
  isLegal: (live, slot) => stands(live, ringAt(live, slot)),
  moveAt: ({ grid, rules }, slot) => ({
    type: "rotate",
    at: grid.at(rules.cells[slot >> 1]!),
    direction: slot & 1 ? "ccw" : "cw",
  }),

  refuse(live, { at, direction }) {
    const { grid } = live;
    if (!contains(grid, at) || !contains(grid, { col: at.col + 1, row: at.row + 1 })) return "off-board";
    const ring = quadRing(grid, grid.find(at), direction);
    if (!canTurn(live, ring)) return "blocked";
    return stands(live, ring) ? undefined : bounce(live, ring, "rotate");
  },

  make(live, { at, direction }) {
    const ring = quadRing(live.grid, live.grid.find(at), direction);
    turnRing(live.grid, ring, "rotate");
    live.landed = ring.cells;
  },

  ringAt,
};
