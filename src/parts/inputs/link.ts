import type { Move } from "../../api/moves.js";
import { isWild } from "../../board/tiles.js";
import { lastOf } from "../../core/built-ins.js";
import { conflict, type Problem } from "../../core/problems.js";
import type { Input, Unread } from "../../kernel/contracts/input.js";
import type { Part } from "../../kernel/contracts/part.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import { plantMove } from "../../kernel/deal/plant.js";
import type { Live } from "../../kernel/live/live.js";
import { cellsInside, loopGoalProblems, reportLoop } from "./link-loops.js";
import { firstColorIn, isLoop, refuseLink } from "./link-rule.js";
import { linkFrom, loopOf } from "./link-search.js";
import { cellsOfTrail, readCells } from "./trail.js";

/** Telling whether a board has a link takes time that grows exponentially with its length. */
const LONGEST_MINIMUM = 10;

export function readLink({ type, cells }: Unread): Move<"link"> | undefined {
  const copy = type === "link" ? readCells(cells, 1) : undefined;
  return copy && { type: "link", cells: copy };
}

// A cell's slot is the link through the group that begins there. After those, each color has a slot for its loop.
function trailAt(live: Live, slot: number, enough: number): readonly number[] | undefined {
  const { cells } = live.rules;
  return slot < cells.length ? linkFrom(live, cells[slot]!, enough) : loopOf(live, slot - cells.length);
}

const link: Input<Move<"link">> = {
  traits: { picksMatches: true, listsSome: true, closesLoops: true },
  read: readLink,

  refuse: ({ grid, rules: { shapes } }, { cells }) => refuseLink(grid, cells, shapes.group, shapes.diagonal),

  cellsTaken: cellsOfTrail,
  make(live, move) {
    const { grid, rules } = live;
    const linked = cellsOfTrail(live, move);
    const color = firstColorIn(grid, linked)!;
    const landed = [lastOf(linked)!];
    if (!isLoop(move.cells))
      return { landed, matches: [{ shape: "group", color, cells: linked.sort((a, b) => a - b) }] };
    const cells = Array.from(rules.cells).filter(
      (cell) => grid.keys[cell] === color || (isWild(grid, cell) && linked.includes(cell)),
    );
    return { landed, matches: [{ shape: "group", color, cells, inside: cellsInside(rules, linked) }] };
  },

  slots: ({ cells, level }) => cells.length + level.colors,
  isListed: (live, slot) => trailAt(live, slot, live.rules.shapes.group) !== undefined,
  moveAt: (live, slot) => ({ type: "link", cells: trailAt(live, slot, Infinity)!.map((cell) => live.grid.at(cell)) }),

  plant: plantMove,
  ringAt({ grid, rules }, slot) {
    const cell = rules.cells[slot];
    return cell !== undefined && grid.hasPiece(cell) ? { cells: [cell], by: 0 } : undefined;
  },
};

function install({ input, hooks }: Rules): void {
  // First, so that the hooks of mechanics find the loop counted.
  if (input.traits.closesLoops) hooks.afterMatch.unshift(reportLoop);
}

function* check(rules: Rules): Generator<Problem> {
  const { level, shapes } = rules;
  yield* loopGoalProblems(rules);
  if (level.input === "link" && (shapes.group === 0 || shapes.group > LONGEST_MINIMUM)) {
    yield conflict(["match"], `match.group must be from 2 to ${LONGEST_MINIMUM} where input is "link"`);
  }
}

/** The input `link`: a line drawn through tiles of one color clears them, and a loop clears the whole color. */
export const linkInput: Part = { name: "linkInput", isPart: true, inputs: { link }, install, check };
