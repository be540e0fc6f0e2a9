import type { Move } from "../../api/moves.js";
import type { Input, Unread } from "../../kernel/contracts/input.js";
import type { Part } from "../../kernel/contracts/part.js";
import type { Live } from "../../kernel/live/live.js";
import { buildMatchingPath } from "./path-build.js";
import { anyMatchingPath, hasEnoughAlike } from "./path-gather.js";
import { canLift, makePath, wouldMatch } from "./path-rule.js";
import { pathFrom } from "./path-beam.js";
import { cellsOfTrail, readCells, refuseTrail } from "./trail.js";

export function readPath({ type, cells }: Unread): Move<"path"> | undefined {
  const copy = type === "path" ? readCells(cells, 2) : undefined;
  return copy && { type: "path", cells: copy };
}

type Search = (live: Live) => number[] | undefined;

// A cell's slot is the path that starts there. One more is for a longer search, where those find no match and must.
function trailAt(live: Live, slot: number, search: Search): readonly number[] | undefined {
  const { cells, level } = live.rules;
  if (slot < cells.length) return pathFrom(live, cells[slot]!);
  if (!level.mustMatch || live.shortlist.easyOnly) return undefined;
  return cells.some((cell) => pathFrom(live, cell)) ? undefined : search(live);
}

const pathWith = (search: Search): Input<Move<"path">> => ({
  traits: { listsSome: true },
  read: readPath,

  refuse(live, move) {
    const { grid, rules } = live;
    const reason = refuseTrail(grid, move.cells, false, (cell) => grid.canMove(cell));
    if (reason !== undefined || !rules.level.mustMatch) return reason;
    return wouldMatch(live, cellsOfTrail(live, move)) ? undefined : "no-match";
  },
  cellsTaken: cellsOfTrail,
  make: (live, move) => makePath(live, cellsOfTrail(live, move)),
  slots: ({ cells }) => cells.length + 1,
  isListed(live, slot) {
    const { cells, level } = live.rules;
    if (level.mustMatch) return hasEnoughAlike(live) && trailAt(live, slot, search) !== undefined;
    return slot < cells.length && canLift(live, cells[slot]!);
  },
  moveAt: (live, slot) => ({ type: "path", cells: trailAt(live, slot, search)!.map((cell) => live.grid.at(cell)) }),
  merit: ({ turn }) => turn.matches,
});

/** Builds a match before it searches for one, which on an open board finds a path wherever there is any. */
const pathBuilder: Part = {
  name: "pathBuilder",
  isPart: true,
  install(rules) {
    if (rules.level.input === "path")
      rules.input = pathWith((live) => buildMatchingPath(live) ?? anyMatchingPath(live));
  },
};

/** The input `path`: a piece is carried across the board, and trades places with each that it meets. */
export const pathInput: Part = {
  name: "pathInput",
  isPart: true,
  needs: [pathBuilder],
  inputs: { path: /* @__PURE__ */ pathWith(anyMatchingPath) },
};
