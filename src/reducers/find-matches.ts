import { badArgument, checkInteger } from "../core/errors.js";
import { toGrid } from "../core/transfer.js";
import type { Board, Match, MatchRule } from "../core/types.js";
import { checkOptions } from "./reduce.js";
import { allMatches, shapesOf, toMatch } from "./shapes.js";

/**
 * Every match on the board: rows, then columns, then groups, then squares. A line is a whole straight run, crossing
 * runs are two matches, and overlapping squares each count.
 *
 * @example
 * ```ts
 * findMatches(parseBoard("AAA/BAB"), { line: 3, group: 4 }).map((match) => match.shape); // ["line", "group"]
 * ```
 */
export function findMatches(board: Board, rule: MatchRule = { line: 3 }): Match[] {
  for (const [shape, size] of Object.entries(checkOptions("rule", rule))) {
    if (!["line", "group", "square"].includes(shape)) badArgument("a field of rule", "line, group or square", shape);
    if (size !== undefined) checkInteger(`rule.${shape}`, size, 2);
  }
  const grid = toGrid(board);
  return allMatches(grid, shapesOf(rule)).map((match) => toMatch(grid, match));
}
