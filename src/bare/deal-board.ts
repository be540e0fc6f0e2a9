import { MAX_COLORS } from "../board/board.js";
import { Key } from "../board/keys.js";
import { spawnPlain } from "../board/tiles.js";
import { checkInteger, TilefallError } from "../core/errors.js";
import { checkFields } from "../core/options.js";
import type { Rng } from "../core/rng.js";
import type { Board, MatchRule } from "../core/types.js";
import { dealColors } from "../kernel/deal/deal-colors.js";
import type { RandomReduction } from "../reducers/reduce-randomly.js";
import { liveOn, reduceLive } from "./on-board.js";

/** What `dealBoard` deals. */
export interface DealOptions {
  /** How many colors there are, from 1 to 26. */
  readonly colors: number;
  /** `{ line: 3 }` unless given. */
  readonly match?: MatchRule;
}

/**
 * Fills the empty cells with plain tiles, as a game deals: none of them is in a match, and some swap makes one. Throws
 * `unplayable` if it finds no such deal.
 *
 * @example
 * ```ts
 * const { board, rng } = dealBoard(parseBoard("..../..../.##."), createRng("daily-42"), { colors: 4 });
 * ```
 */
export function dealBoard(board: Board, rng: Rng, options: DealOptions): RandomReduction {
  checkFields("options", options, ["colors", "match"]);
  const { colors, match = { line: 3 } } = options;
  checkInteger("colors", colors, 1, MAX_COLORS);
  return reduceLive(liveOn(board, { colors, match, refill: false, mustMatch: true }), rng, (live) => {
    const { grid } = live;
    const gaps = grid.cells().filter((cell) => grid.keys[cell] === Key.Empty);
    if (gaps.length > 0 && !dealColors(live, gaps)) {
      throw new TilefallError("unplayable", "no deal has a swap and no match. Change the board, colors or match");
    }
    for (const cell of gaps) spawnPlain(grid, cell, grid.keys[cell]!, "refill");
  });
}
