import { badArgument, checkInteger } from "../core/errors.js";
import type { Board, Cell } from "../core/types.js";
import { cellOn, reduce, type Reduction } from "./reduce.js";

// Within these, a total is exact.
export const MOST_POINTS = 1e12;
export const MOST_BEFORE = 1e15;

/**
 * Emits one `scored` event, which a timeline shows as a point burst. The board stays as it is.
 *
 * @param points - Any integer: negative for a penalty.
 * @param at - Where the burst appears, which may be a hole, or `null` for a bonus that belongs to no cell.
 * @param before - The score so far. The event's `total` is this plus `points`.
 * @example
 * ```ts
 * score(parseBoard("AAA"), 30, { col: 1, row: 0 }, 100).events; // [{ type: "scored", points: 30, total: 130, … }]
 * ```
 */
export function score(board: Board, points: number, at: Cell | null, before = 0): Reduction {
  return reduce(board, (grid) => {
    const gained = checkInteger("points", points, -MOST_POINTS, MOST_POINTS);
    if (typeof at !== "object") badArgument("at", "a cell, or null for a bonus", at);
    grid.log!.emit("scored", {
      points: gained,
      total: checkInteger("before", before, -MOST_BEFORE, MOST_BEFORE) + gained,
      at: at && grid.at(cellOn(grid, "at", at)),
      cause: at ? "match" : "bonus",
    });
  });
}
