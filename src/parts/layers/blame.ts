// Traces what is wrong with a layer map back to how the level was written.
import type { FullLevel, Level } from "../../api/level.js";
import { blankCellsNote, cellsOf, linesOf, namingBlankBoardRows, namingBlankRows } from "../../board/lines.js";
import { isList } from "../../core/json.js";
import { conflict, type Problem } from "../../core/problems.js";

function blameMap(problem: Problem, written: Level, level: FullLevel): Problem {
  const [field, index, part, row] = problem.path;
  if (field !== "layers" || typeof index !== "number" || part !== "rows" || problem.at) return problem;
  const text = written.layers?.[index]?.rows;
  if (text === undefined) return problem;
  const { rows } = level.layers[index]!;
  const { width, height } = isList(level.board)
    ? { width: level.board[0]!.length, height: level.board.length }
    : level.board;
  if (typeof row !== "number") {
    return rows.length > height
      ? namingBlankBoardRows(problem, written.board, rows.length)
      : namingBlankRows(problem, linesOf(text, height));
  }
  const line = linesOf(text).filter(cellsOf)[row]!;
  const isShort = Array.from(rows[row]!).length < width;
  return isShort ? { ...problem, message: problem.message + blankCellsNote(line) } : problem;
}

/** For a level that writes no layers: what is wrong with those of its preset is the fault of its board. */
function blameBoard({ preset, layers }: FullLevel, problems: readonly Problem[]): readonly Problem[] {
  const others = problems.filter(({ path }) => path[0] !== "layers");
  if (others.length === problems.length) return problems;
  const { rows } = layers[0]!;
  const message = `board does not fit the layers of ${preset}, which need ${rows[0]!.length}×${rows.length} open cells. Give the level layers of its own`;
  return [conflict(["board"], message), ...others];
}

export function blameLayers(problems: readonly Problem[], written: Level, level: FullLevel): readonly Problem[] {
  if (written.layers === undefined) return blameBoard(level, problems);
  return problems.map((problem) => blameMap(problem, written, level));
}
