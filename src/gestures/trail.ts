// Links and paths, as they grow under a pointer or a cursor.
import { MAX_CELLS } from "../api/moves.js";
import { checkCell } from "../board/board.js";
import { toGrid } from "../board/transfer.js";
import { lastOf } from "../core/built-ins.js";
import { badArgument } from "../core/errors.js";
import { isList, sameJson } from "../core/json.js";
import { checkSpelling, type OptionNames } from "../core/options.js";
import type { Board, Cell, MatchRule } from "../core/types.js";
import { isLoop, refuseLink } from "../parts/inputs/link-rule.js";
import { refuseTrail } from "../parts/inputs/trail.js";

const MATCH_FIELDS: OptionNames<MatchRule> = { line: true, group: true, square: true, diagonal: true, merge: true };

/** Going back to the cell before the last takes the last step back. Otherwise `cell` is added, if the trail then `fits`. */
export function extendTrail(
  cells: readonly Cell[],
  cell: Cell,
  fits: (longer: readonly Cell[]) => boolean,
): readonly Cell[] {
  if (!isList(cells)) badArgument("cells", "a list of cells", cells);
  const longer = [...cells.map((each) => checkCell("a cell of cells", each)), checkCell("cell", cell)];
  if (sameJson(longer[cells.length - 2], lastOf(longer))) return cells.slice(0, -1);
  return longer.length <= MAX_CELLS && fits(longer) ? longer : cells;
}

/**
 * Returns the link after the pointer has come to a cell: longer if the link can go on there, shorter if the pointer has
 * gone back a step, and otherwise the same list. Begin with an empty list. `match` is the level's, which says whether
 * links may go diagonally.
 *
 * @example
 * ```ts
 * const cell = cellAt(state.board, x, y, 50);
 * if (cell) cells = extendLink(state.board, cells, cell, game.level.match);
 * ```
 */
export function extendLink(board: Board, cells: readonly Cell[], cell: Cell, match: MatchRule = {}): readonly Cell[] {
  const grid = toGrid(board);
  const diagonal = checkSpelling(match, MATCH_FIELDS, "match").diagonal === true;
  return extendTrail(cells, cell, (longer) => !isLoop(longer.slice(0, -1)) && !refuseLink(grid, longer, 0, diagonal));
}

/** As {@link extendLink}, for a path. A step back shortens the path, since it would only undo the last trade. */
export function extendPath(board: Board, cells: readonly Cell[], cell: Cell): readonly Cell[] {
  const grid = toGrid(board);
  return extendTrail(cells, cell, (longer) => !refuseTrail(grid, longer, false, (each) => grid.canMove(each)));
}
