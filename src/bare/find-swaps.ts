import type { Move } from "../api/moves.js";
import { MAX_COLORS } from "../board/board.js";
import type { Board, Cell, MatchRule } from "../core/types.js";
import { legalMoves } from "../kernel/moves/legal.js";
import { liveOn } from "./on-board.js";

/**
 * Every swap of two neighbors that puts either in a match, each once. Fixed and covered pieces stay, no swap crosses a
 * wall, and two of one color are not swapped.
 *
 * @example
 * ```ts
 * findSwaps(parseBoard("AABA")); // [{ type: "swap", from: { col: 2, row: 0 }, to: { col: 3, row: 0 } }]
 * ```
 */
export function findSwaps(board: Board, rule: MatchRule = { line: 3 }): Move<"swap">[] {
  const live = liveOn(board, { colors: MAX_COLORS, match: rule, refill: false, mustMatch: true });
  const keyAt = (at: Cell): number => live.grid.keys[live.grid.find(at)]!;
  const swaps = legalMoves(live) as Move<"swap">[];
  return swaps.filter(({ from, to }) => keyAt(from) < 0 || keyAt(from) !== keyAt(to));
}
