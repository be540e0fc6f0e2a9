// A script names one move for all that a player would call the same.
import type { Move } from "../../api/moves.js";
import { sameJson } from "../../core/json.js";
import type { Cell } from "../../core/types.js";
import type { Live } from "../../kernel/live/live.js";
import { isLoop } from "../inputs/link-rule.js";
import { cellsShifted } from "../inputs/shift.js";
import { matchesUnder } from "../inputs/tap.js";
import { isSpecial } from "../specials/is-special.js";

/** Cells in no order, each once. */
const setOf = (cells: readonly (Cell | undefined)[]): string[] =>
  Array.from(new Set(cells.map((at) => JSON.stringify(at)))).sort();

/** What a move does, as a value that is equal for all the ways to make it. */
function effectOf(live: Live, move: Move): unknown {
  const { grid, rules } = live;
  const { input, catalog } = rules;
  switch (move.type) {
    case "swap":
      return setOf([move.from, move.to]);
    case "tap": {
      const cell = grid.find(move.at);
      const matches = grid.hasPiece(cell) && !isSpecial(live, cell) ? matchesUnder(live, cell) : [];
      return matches.length > 0 ? matches.map(({ cells }) => setOf(cells.map((each) => grid.at(each)))) : move;
    }
    case "shift": {
      const { axis, index, by } = move;
      const { length } = cellsShifted(grid, move);
      return length > 0 ? [axis, index, ((by % length) + length) % length] : move;
    }
    case "link":
      return [isLoop(move.cells), setOf(move.cells)];
    case "booster": {
      const cells = [move.at, move.to].slice(0, catalog.boosters.get(move.name)?.item.cells);
      return [move.name, move.name === "freeSwap" ? setOf(cells) : cells.map((at) => at ?? null)];
    }
    default:
      return input.spellOut && input.read(move) && input.refuse(live, move) === undefined
        ? input.spellOut(live, move)
        : move;
  }
}

export const isSameMove = (live: Live, a: Move, b: Move): boolean =>
  a.type === b.type && sameJson(effectOf(live, a), effectOf(live, b));
