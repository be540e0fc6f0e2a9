import type { Board } from "../core/types.js";
import { fall } from "./fall.js";
import { flowOf, type GravityOptions } from "./flow.js";
import { checkOptions, reduce, type Reduction } from "./reduce.js";

/**
 * Lets pieces fall: straight down unless told otherwise, and to rest on holes. A fixed or covered piece stays, and
 * nothing falls through it.
 *
 * @example
 * ```ts
 * gravity(parseBoard("AB/#./.#"), { throughHoles: true }); // ../#B/A#
 * ```
 */
export function gravity(board: Board, options: GravityOptions = {}): Reduction {
  return reduce(board, (grid) => fall(grid, flowOf(grid, checkOptions("options", options)), "fall"));
}
