import { contains } from "../../core/board.js";
import { sameJson } from "../../core/json.js";
import { NOWHERE } from "../../core/keys.js";
import { neighborsOf } from "../../core/tiles.js";
import { flood, groupOf } from "../../reducers/flood-select.js";
import { isMatched, matchesIn, type GridMatch } from "../../reducers/shapes.js";
import { type Live } from "../live.js";
import type { Move } from "../moves.js";
import { isSpecial, leaderOf, light, rankAt } from "../specials.js";
import type { Input } from "./input.js";
import { hasOnlyPlainGroups, siftTaps } from "./sieves.js";

function matchesUnder({ grid, rules }: Live, cell: number): GridMatch[] {
  const col = grid.col(cell);
  const row = grid.row(cell);
  return matchesIn(grid, rules.shapes, { left: col, right: col, top: row, bottom: row });
}

/** Whether a tap here would clear the cell's matches, and not be blocked or fire a special piece. */
const tapsMatches = (live: Live, cell: number): boolean => live.grid.canMove(cell) && !isSpecial(live, cell);

/** Whether a tap here clears something, and no tap earlier in reading order clears the same. */
function isFirstTap(live: Live, cell: number): boolean {
  const { grid } = live;
  const { shapes } = live.rules;
  if (!isMatched(grid, shapes, cell)) return false;
  const own = matchesUnder(live, cell);
  const isSame = (other: number): boolean =>
    shapes.line + shapes.square === 0 || sameJson(matchesUnder(live, other), own);
  return !own[0]!.cells.some((other) => other < cell && tapsMatches(live, other) && isSame(other));
}

// A cell's slot is twice its index, as for swaps.
export const tap: Input<Move<"tap">> = {
  slots: ({ grid }) => 2 * grid.keys.length,
  sift: siftTaps,

  isLegal(live, slot) {
    const { grid } = live;
    const { shapes } = live.rules;
    const cell = slot >> 1;
    if (!hasOnlyPlainGroups(live)) return isSpecial(live, cell) || (grid.canMove(cell) && isFirstTap(live, cell));
    return grid.keys[cell]! >= 0 && flood(grid, cell, grid.keys.length, cell) >= shapes.group;
  },

  moveAt: ({ grid }, slot) => ({ type: "tap", at: grid.at(slot >> 1) }),

  refuse(live, { at }) {
    const { grid, rules } = live;
    if (!contains(grid, at)) return "off-board";
    const cell = grid.find(at);
    if (!grid.canMove(cell)) return "blocked";
    return isSpecial(live, cell) || isMatched(grid, rules.shapes, cell) ? undefined : "no-match";
  },

  make(live, { at }) {
    const cell = live.grid.find(at);
    if (!isSpecial(live, cell)) {
      live.marked = hasOnlyPlainGroups(live)
        ? [{ shape: "group", color: live.grid.keys[cell]!, cells: groupOf(live.grid, cell) }]
        : matchesUnder(live, cell);
      live.landed = [cell];
      return;
    }
    const touching = neighborsOf(live.grid, cell).filter((other) => isSpecial(live, other));
    const partner = touching.sort((a, b) => rankAt(live, b) - rankAt(live, a) || a - b)[0] ?? NOWHERE;
    if (partner !== NOWHERE && leaderOf(live, cell, partner) === partner) light(live, partner, cell, cell);
    else light(live, cell, partner, cell);
  },

  ringAt: ({ grid }, slot) => (grid.canMove(slot >> 1) ? { cells: [slot >> 1], by: 0 } : undefined),
};
