import { checkSpelling } from "../core/options.js";
import type { Board } from "../core/types.js";
import { fall } from "./fall.js";
import type { GravityOptions } from "./flow.js";
import { reduce, type Reduction } from "./reduce.js";
import { terrainFlow } from "./terrain-flow.js";

/**
 * Lets pieces fall the way of the board's gravity, to rest on walls and, unless told otherwise, on holes. A fixed or
 * covered piece stays, and nothing falls through it.
 *
 * @example
 * ```ts
 * gravity(parseBoard("AB/#./.#"), { throughHoles: true }); // ../#B/A#
 * ```
 */
export function gravity(board: Board, options: GravityOptions = {}): Reduction {
  checkSpelling(options, { throughHoles: true, slide: true });
  return reduce(board, (grid) => fall(grid, terrainFlow(grid, options), "fall"));
}
