// A level is checked once its blank rows and cells are gone, so what they have caused is traced back to them here.
import type { Level } from "../api/level.js";
import { namingBlankBoardRows } from "../board/lines.js";
import type { Problem } from "../core/problems.js";

/** These may not fit a board that has lost a row. */
const PLACED: readonly unknown[] = ["gravity", "walls", "portals", "inlets", "hiddenRows"];

/** A problem, with the blank rows of the board as it was written that may be its cause. */
export function blameBlanks({ board }: Level, problem: Problem): Problem {
  const [field, index] = problem.path;
  const fitsBoard = PLACED.includes(field) || (field === "board" && index === undefined);
  return fitsBoard ? namingBlankBoardRows(problem, board) : problem;
}
