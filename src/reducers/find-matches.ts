import type { Grid } from "../board/grid.js";
import { toGrid } from "../board/transfer.js";
import { badArgument, checkInteger } from "../core/errors.js";
import { checkFields } from "../core/options.js";
import type { Board, Match, MatchRule } from "../core/types.js";
import { mergeLines } from "./merge-lines.js";
import { needSquares } from "./reduce.js";
import { shapesOf, toMatch } from "./shapes.js";
import { matchesWithWilds } from "./wild.js";

const SIZES = ["line", "group", "square"];
const FLAGS = ["diagonal", "merge"];

/** Throws `bad-argument` unless an argument is a match rule for this grid. */
function checkRule(grid: Grid, rule: MatchRule): void {
  checkFields("rule", rule, [...SIZES, ...FLAGS]);
  for (const [field, value] of Object.entries(rule)) {
    const name = `rule.${field}`;
    if (value === undefined) continue;
    if (SIZES.includes(field)) checkInteger(name, value, 2);
    else if (typeof value !== "boolean") badArgument(name, "true or false", value);
    if (value && (field === "square" || field === "diagonal")) needSquares(grid, name);
  }
}

/**
 * Every match on the board: rows, then columns, then slanted lines, then groups, then squares. A line is a whole
 * straight run, crossing runs are two matches unless the rule has `merge`, and overlapping squares each count.
 *
 * @example
 * ```ts
 * findMatches(parseBoard("AAA/BAB"), { line: 3, group: 4 }).map((match) => match.shape); // ["line", "group"]
 * ```
 */
export function findMatches(board: Board, rule: MatchRule = { line: 3 }): Match[] {
  const grid = toGrid(board);
  checkRule(grid, rule);
  const matches = matchesWithWilds(grid, shapesOf(rule), grid.touched);
  return (rule.merge ? mergeLines(grid, matches) : matches).map((match) => toMatch(grid, match));
}
