// A level is checked once it is filled in and its blanks are gone, so its problems are traced back to how it was written.
import type { FullLevel, Level } from "../api/level.js";
import { blankCellsNote, withoutSeparators, linesOf, namingBlankRows } from "../board/text-lines.js";
import { isList, isRecord } from "../core/json.js";
import { conflict, type Problem } from "../core/problems.js";

/** These may not fit a board that has lost a row. */
const PLACED: readonly unknown[] = ["gravity", "walls", "portals", "inlets", "hiddenRows"];

/** A problem, with the blanks of the level as it was written that may be its cause. */
function blameBlanks(written: Level, level: FullLevel, problem: Problem): Problem {
  const [field, index, part, row] = problem.path;
  const blameRowsOfBoard = (height?: number): Problem => {
    const { board } = written;
    return !board || isRecord(board) ? problem : namingBlankRows(problem, linesOf(board, height), "board rows");
  };
  if (PLACED.includes(field) || (field === "board" && index === undefined)) return blameRowsOfBoard();
  if (typeof index !== "number") return problem;

  const piece = field === "pieces" && level.pieces[index] && written.pieces?.[index];
  if (piece) return namingBlankRows(problem, linesOf(piece), "rows", "a color");

  const text = field === "layers" && part === "rows" && !problem.at ? written.layers?.[index]?.rows : undefined;
  if (text === undefined) return problem;
  const { rows } = level.layers[index]!;
  const { width, height } = isList(level.board)
    ? { width: level.board[0]!.length, height: level.board.length }
    : level.board;
  if (typeof row !== "number") {
    return rows.length > height ? blameRowsOfBoard(rows.length) : namingBlankRows(problem, linesOf(text, height));
  }
  const line = linesOf(text).filter(withoutSeparators)[row]!;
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

export function explain(problems: readonly Problem[], written: Level, level: FullLevel): readonly Problem[] {
  const traced = problems.map((problem) => blameBlanks(written, level, problem));
  return written.layers === undefined ? blameBoard(level, traced) : traced;
}
