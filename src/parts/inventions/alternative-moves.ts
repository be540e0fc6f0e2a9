// An input lists one move for many: a swap one way round, one tap for a group, one long link. A veto may forbid that
// one and allow another, which is then listed in its place.
import type { Move } from "../../api/moves.js";
import type { Live } from "../../kernel/live/live.js";
import { isLoop } from "../inputs/link-rule.js";
import { linksThrough } from "../inputs/link-search.js";
import { shorterPaths } from "../inputs/path-beam.js";
import { cellsShifted } from "../inputs/shift.js";
import { matchesUnder, tapClears } from "../inputs/tap.js";
import { cellsOfTrail } from "../inputs/trail.js";
import { isSpecial } from "../specials/is-special.js";

function tapsLike(live: Live, cell: number): number[] {
  const own = isSpecial(live, cell) ? [] : matchesUnder(live, cell);
  return own[0]?.cells.filter((other) => other > cell && tapClears(live, other, own)) ?? [];
}

/** The other moves that a listed one stands for, best first. Some may not be legal. */
export function alternativesTo(live: Live, move: Move): Move[] {
  const { grid } = live;
  switch (move.type) {
    case "swap":
      return [{ ...move, from: move.to, to: move.from }];
    case "tap":
      return tapsLike(live, grid.find(move.at)).map((cell) => ({ ...move, at: grid.at(cell) }));
    case "shift":
      return [{ ...move, by: move.by - cellsShifted(grid, move).length }];
    case "link":
    case "path": {
      const trail = cellsOfTrail(live, move);
      const others =
        move.type === "path" ? shorterPaths(live, trail) : isLoop(move.cells) ? [] : linksThrough(live, trail);
      return others.map((cells) => ({ ...move, cells: cells.map((cell) => grid.at(cell)) }));
    }
    default:
      return [];
  }
}
