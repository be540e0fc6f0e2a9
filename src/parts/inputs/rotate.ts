import type { Move, Rejection } from "../../api/moves.js";
import { contains } from "../../board/board.js";
import { isOnBoard } from "../../board/mask.js";
import { canPass } from "../../board/geometry.js";
import { turnRing, type Ring } from "../../board/ring.js";
import type { Direction } from "../../core/types.js";
import type { Input, Unread } from "../../kernel/contracts/input.js";
import type { Part } from "../../kernel/contracts/part.js";
import { plantMove } from "../../kernel/deal/plant.js";
import type { Live } from "../../kernel/live/live.js";
import { isDirection, readCell } from "../../kernel/moves/read-move.js";
import { quadRing } from "../../reducers/rotate-quad.js";
import { bounce, wouldStand } from "./trial.js";

export function readRotate({ type, at, direction }: Unread): Move<"rotate"> | undefined {
  const cell = type === "rotate" ? readCell(at) : undefined;
  return cell && isDirection(direction) ? { type: "rotate", at: cell, direction } : undefined;
}

function canTurn({ grid }: Live, { cells }: Ring): boolean {
  for (let place = 0; place < cells.length; place++) if (!grid.canMove(cells[place]!)) return false;
  return !grid.geometry.canPass || cells.every((cell, place) => canPass(grid, cell, cells[place + 1] ?? cells[0]!));
}

function judge(live: Live, ring: Ring): Rejection | undefined {
  if (!canTurn(live, ring)) return "blocked";
  return wouldStand(live, ring.cells, ring.by) ? undefined : "no-match";
}

// Each cell has two slots: the quad that it is the top left of, turned either way.
const directionOf = (slot: number): Direction => (slot & 1 ? "ccw" : "cw");
const quadAt = ({ grid, rules }: Live, slot: number): Ring =>
  quadRing(grid, rules.cells[slot >> 1]!, directionOf(slot));

const rotate: Input<Move<"rotate">> = {
  traits: {},
  read: readRotate,

  refuse(live, { at, direction }) {
    const { grid } = live;
    if (!isOnBoard(grid, at) || !isOnBoard(grid, { col: at.col + 1, row: at.row + 1 })) return "off-board";
    const ring = quadRing(grid, grid.find(at), direction);
    const reason = judge(live, ring);
    if (reason === "no-match") bounce(live, ring, "rotate");
    return reason;
  },

  cellsTaken: ({ rules: { layout } }, { at, direction }) =>
    contains(layout, at) ? quadRing(layout, layout.find(at), direction).cells : [],
  make({ grid }, { at, direction }) {
    const ring = quadRing(grid, grid.find(at), direction);
    turnRing(grid, ring, "rotate");
    return { landed: ring.cells };
  },

  slots: ({ cells }) => 2 * cells.length,
  isListed: (live, slot) => judge(live, quadAt(live, slot)) === undefined,
  moveAt: ({ grid, rules }, slot) => ({
    type: "rotate",
    at: grid.at(rules.cells[slot >> 1]!),
    direction: directionOf(slot),
  }),

  plant: plantMove,
  ringAt(live, slot) {
    const ring = quadAt(live, slot);
    return canTurn(live, ring) ? ring : undefined;
  },
};

/** The input `rotate`: a 2×2 turns by a quarter. */
export const rotateInput: Part = { name: "rotateInput", isPart: true, inputs: { rotate } };
