// A level is checked once its blank rows and cells are gone, so what they have caused is traced back to them here.
import type { FullLevel, Level } from "../api/level.js";
import { namingBlankBoardRows } from "../board/lines.js";
import type { Problem } from "../core/problems.js";
import type { Part } from "../kernel/contracts/part.js";

/** These may not fit a board that has lost a row. */
const PLACED: readonly unknown[] = ["gravity", "walls", "portals", "inlets", "hiddenRows"];

/** A problem, with the blanks of the level as it was written that may be its cause. */
export function blameBlanks(parts: readonly Part[], written: Level, level: FullLevel, problem: Problem): Problem {
  const [field, index] = problem.path;
  if (PLACED.includes(field) || (field === "board" && index === undefined)) {
    return namingBlankBoardRows(problem, written.board);
  }
  return parts.reduce((traced, part) => part.blame?.(traced, written, level) ?? traced, problem);
}
