import type { Move, Rejection } from "../../api/moves.js";
import { isOnBoard } from "../../board/mask.js";
import { sameJson } from "../../core/json.js";
import type { Input, Unread } from "../../kernel/contracts/input.js";
import type { Part } from "../../kernel/contracts/part.js";
import { plantMove } from "../../kernel/deal/plant.js";
import type { Live } from "../../kernel/live/live.js";
import { readCell } from "../../kernel/moves/read-move.js";
import { flood, groupOf } from "../../reducers/flood-select.js";
import { isMatched, type GridMatch } from "../../reducers/shapes.js";
import { matchesThrough } from "../matching/matches-through.js";
import { isSpecial } from "../specials/is-special.js";
import { hasOnlyGroups, hasOnlyPlainGroups, siftTaps } from "./sieves.js";

export function readTap(value: Unread): Move<"tap"> | undefined {
  const at = value.type === "tap" ? readCell(value.at) : undefined;
  return at && { type: "tap", at };
}

function judge(live: Live, cell: number): Rejection | undefined {
  if (!live.grid.canMove(cell)) return "blocked";
  return isSpecial(live, cell) || isMatched(live.grid, live.rules.shapes, cell) ? undefined : "no-match";
}

/** What a tap on a cell clears. On a board of plain groups it takes the tap to be legal, and does not count the group. */
export function matchesUnder(live: Live, cell: number): GridMatch[] {
  const { grid } = live;
  if (!hasOnlyPlainGroups(live)) return matchesThrough(live, cell);
  return [{ shape: "group", color: grid.keys[cell]!, cells: groupOf(grid, cell) }];
}

const clearsMatch = (live: Live, cell: number): boolean => live.grid.canMove(cell) && !isSpecial(live, cell);

/** Whether a tap on a cell clears just these matches. */
export const tapClears = (live: Live, cell: number, matches: readonly GridMatch[]): boolean =>
  clearsMatch(live, cell) && sameJson(matchesUnder(live, cell), matches);

/** Whether a cell is in a group that is large enough, and no cell before it in that group could clear it. */
function leadsGroup(live: Live, cell: number): boolean {
  const { grid } = live;
  const { group, diagonal } = live.rules.shapes;
  if (grid.keys[cell]! < 0 || group === 0) return false;
  const size = flood(grid, cell, grid.keys.length, 0, diagonal);
  for (let place = 1; place < size; place++) {
    if (grid.stack[place]! < cell && clearsMatch(live, grid.stack[place]!)) return false;
  }
  return size >= group && grid.canMove(cell);
}

/** Whether no tap earlier in reading order clears the same as this legal one. */
function isFirstTap(live: Live, cell: number): boolean {
  const own = matchesUnder(live, cell);
  return !own[0]!.cells.some((other) => other < cell && tapClears(live, other, own));
}

function isListed(live: Live, slot: number): boolean {
  const { grid, rules } = live;
  const cell = slot >> 1;
  // On a plain board one flood is enough, since it gives up at any cell of the group that comes earlier.
  if (!grid.isLayered && hasOnlyGroups(live)) {
    const { group, diagonal } = rules.shapes;
    return grid.keys[cell]! >= 0 && group > 0 && flood(grid, cell, grid.keys.length, cell, diagonal) >= group;
  }
  if (isSpecial(live, cell)) return true;
  return hasOnlyGroups(live) ? leadsGroup(live, cell) : judge(live, cell) === undefined && isFirstTap(live, cell);
}

// A cell's slot is twice its index, as the sieves write them.
const tap: Input<Move<"tap">> = {
  traits: { picksMatches: true },
  read: readTap,
  refuse: (live, { at }) => (isOnBoard(live.grid, at) ? judge(live, live.grid.find(at)) : "off-board"),

  cellsTaken: ({ grid }, { at }) => [grid.find(at)],
  make(live, { at }) {
    const cell = live.grid.find(at);
    if (!isSpecial(live, cell)) return { matches: matchesUnder(live, cell), landed: [cell] };
    live.rules.firing.afterTap(live, cell);
    return {};
  },

  slots: ({ layout }) => 2 * layout.keys.length,
  sift: siftTaps,
  isListed,
  moveAt: ({ grid }, slot) => ({ type: "tap", at: grid.at(slot >> 1) }),
  listsGroups: hasOnlyPlainGroups,
  plant: plantMove,
  ringAt: ({ grid }, slot) => (grid.canMove(slot >> 1) ? { cells: [slot >> 1], by: 0 } : undefined),
};

/** The input `tap`: the match under a cell clears, or the special piece in it fires. */
export const tapInput: Part = { name: "tapInput", isPart: true, inputs: { tap } };
