// Turns a level's errors into the editor's words, with the cells that they are about and a remedy.
import type { Cell, Level, Problem } from "tilefall";
import { words } from "../art/names.js";
import { cellName } from "../board/field.js";
import { cellsAtFault } from "./culprits.js";
import { filled } from "./model/draft.js";
import { valueAt, type Path } from "./model/schema.js";
import { remedyFor } from "./remedies.js";
import { CELL, nameOf, plainly, sentence } from "./words.js";

export interface Finding {
  readonly grade: "error" | "warning";
  readonly text: string;
  /** The field that it is about. With none, it is about the JSON. */
  readonly path: Path;
  readonly cells: readonly Cell[];
}

const LEADING_PLACE = /^(?:board row \d+(?=:)|\w+(?:\[\d+\]|\["(?:\\.|[^"])*"\]|\.[^\s.:[]+)*)/;

/** A tile is better known by its kind and its cell than by its place in a legend. */
function tileSubject(kind: string, inner: Path, [first, ...others]: readonly Cell[]): string {
  const where = first ? ` at ${cellName(first)}` : "";
  const more = others.length > 0 ? ` and ${others.length} more` : "";
  return words(kind) + where + more + (inner.length > 0 ? `: ${nameOf(inner).toLowerCase()}` : "");
}

/** A message with the editor's name for the place that it begins with. */
function reword(draft: Level, { path, message, at }: Problem, cells: readonly Cell[]): string {
  const lead = message.startsWith(String(path[0])) ? LEADING_PLACE.exec(message)?.[0] : undefined;
  if (lead === undefined) return plainly(message);
  const rest = message.slice(lead.length);
  const kind = path[2] === "legend" && valueAt(filled(draft), [...path.slice(0, 4), "kind"]);
  if (typeof kind === "string")
    return tileSubject(kind, path.slice(4), cells) + plainly(rest.replace(`: ${kind}:`, ":"));
  const isOnBoard = path[0] === "board" || path[2] === "rows";
  // A map of the wrong size is no fault of the board.
  const isMisfit = path[2] === "rows" && at === undefined;
  // A scene's goals are ticked, and so have no places of their own. The message itself names a piece's row.
  const named = path.slice(0, path[2] === "goals" ? 3 : path[0] === "pieces" ? 2 : undefined);
  const row = typeof path[3] === "number" ? `, row ${path[3] + 1},` : "";
  const subject = isMisfit
    ? `Map ${Number(path[1]) + 1} of the painted tiles${row}`
    : nameOf(isOnBoard ? ["board"] : lead === path[0] ? [lead] : named);
  const unnamed = !isMisfit && path.length > 1 && cells.length <= 2 && message.search(CELL) < 0 ? cells[0] : undefined;
  return subject + (unnamed ? ` (${cellName(unnamed)})` : "") + plainly(rest);
}

export function explain(draft: Level, problem: Problem): Finding {
  const cells = cellsAtFault(draft, problem);
  const remedy = remedyFor(problem);
  const text = [reword(draft, problem, cells), ...(remedy ? [remedy] : [])].map(sentence).join(" ");
  return { grade: "error", text, path: problem.path, cells };
}
