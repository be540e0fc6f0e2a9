import type { Move } from "../../api/moves.js";
import type { Board, Cell, MatchRule } from "../../core/types.js";
import { legalMoves } from "../../kernel/moves/legal.js";
import { onBoard } from "./bare-game.js";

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
  return onBoard(board, { match: rule }, (live) => {
    const { grid } = live;
    const swaps = legalMoves(live) as Move<"swap">[];
    const keyAt = (at: Cell): number => grid.keys[grid.find(at)]!;
    return swaps.filter(({ from, to }) => keyAt(from) < 0 || keyAt(from) !== keyAt(to));
  });
}
